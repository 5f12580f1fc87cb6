package dev.wayfare.plugins.web;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.util.Locale;
import java.util.stream.Stream;

/** Keeps other sites out: one that rebinds its name to this machine gives itself away by Host, any other by Origin. */
final class Guard {
    static final String POLICY = "Content-Security-Policy";

    private Guard() {}

    static void check(Context request) {
        String host = String.valueOf(request.header("Host")).toLowerCase(Locale.ROOT);
        int port = request.req().getLocalPort();
        boolean local = Stream.of("127.0.0.1", "localhost")
                .anyMatch(name -> host.equals(name + ":" + port) || (port == 80 && host.equals(name)));
        String origin = request.header("Origin");
        if (!local || (origin != null && !origin.equals("http://" + host))) {
            throw new ForbiddenResponse("Wayfare answers only its own pages, on this machine.");
        }
        request.header(
                POLICY,
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
                        + "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
                        + "frame-ancestors 'none'");
        request.header("X-Content-Type-Options", "nosniff");
        request.header("Cross-Origin-Resource-Policy", "same-origin");
        request.header("Referrer-Policy", "same-origin");
        request.header("Cache-Control", "no-cache");
    }
}
