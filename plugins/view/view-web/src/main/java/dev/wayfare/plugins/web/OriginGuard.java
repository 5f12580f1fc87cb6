package dev.wayfare.plugins.web;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.util.Locale;

/** Keeps other sites out: one that rebinds its name to this machine gives itself away by Host, any other by Origin. */
final class OriginGuard {
    static final String POLICY = "Content-Security-Policy";

    static final String VISITOR = "visitor";

    private OriginGuard() {}

    static void check(Context request, ServerPolicy policy) {
        String host = String.valueOf(request.header("Host")).toLowerCase(Locale.ROOT);
        String sender = request.header("Origin");
        // A browser sends no Origin with a picture's address, but it says that another site asked.
        boolean embedded = String.valueOf(request.header("Sec-Fetch-Site")).endsWith("-site")
                && !request.path().equals("/");
        if (embedded
                || policy.origin(host, request.req().getLocalPort())
                        .filter(own -> sender == null || own.equals(sender))
                        .isEmpty()) {
            throw new ForbiddenResponse("Wayfare answers only its own pages, at its own address.");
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
        if (request.path().startsWith("/api/") || request.path().startsWith("/games/")) {
            request.header("Cache-Control", "no-store");
            request.attribute(VISITOR, policy.admit(request));
        }
    }
}
