package dev.wayfare.plugins.server;

import io.javalin.http.Context;
import java.net.URI;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where people reach the server.
 *
 * @param origin the public address of a proxy in front of it, if there is one
 * @param open whether it listens beyond this machine
 */
record Address(@Nullable URI origin, boolean open) {
    static Address of(Map<String, String> options) {
        String url = options.get("url");
        if (url != null && !url.matches("(?i)https?://[\\w.:\\[\\]-]+/?")) {
            throw new IllegalArgumentException(
                    "--url takes an address with no path, such as https://play.example.org, not \"" + url + "\"");
        }
        String host = options.getOrDefault("host", "localhost");
        return new Address(
                url == null
                        ? null
                        : URI.create(url.toLowerCase(Locale.ROOT)
                                .replaceAll("^(https:.*):443/?$|^(http:.*):80/?$|/$", "$1$2")),
                !host.matches("localhost|127\\.0\\.0\\.1"));
    }

    /** The origin of our pages for a request to this host, where that is no loopback name. */
    Optional<String> originFor(String host) {
        return origin == null
                ? Optional.of("http://" + host).filter(any -> open)
                : Optional.of(origin.toString())
                        .filter(own -> origin.getAuthority().equals(host));
    }

    boolean isSecure() {
        return origin != null && origin.getScheme().equals("https");
    }

    /** Whom rates count against. Only the last forwarded address is the proxy's word; an IPv6 network counts as one. */
    String sender(Context request) {
        String forwarded = origin == null
                ? ""
                : String.join(",", Collections.list(request.req().getHeaders("X-Forwarded-For")));
        String address = forwarded.isBlank()
                ? request.ip()
                : forwarded.substring(forwarded.lastIndexOf(',') + 1).strip();
        return address.replaceFirst("^\\[?((?:\\p{XDigit}+:){4}|(?:\\p{XDigit}+:)+:).*", "$1");
    }
}
