package dev.wayfare.plugins.web;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Mod;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Serves the page's own files and the mods' assets. A path is only ever a key to look up, never a place on disk. */
final class Assets {
    private static final String PREACT = "/META-INF/resources/webjars/preact/10.28.0/dist/preact.module.js";

    /** A picture that is opened by itself can neither run a script nor fetch anything. */
    private static final String INERT = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("css", "text/css; charset=utf-8"),
            Map.entry("js", "text/javascript; charset=utf-8"),
            Map.entry("mjs", "text/javascript; charset=utf-8"),
            Map.entry("json", "application/json"),
            Map.entry("txt", "text/plain; charset=utf-8"),
            Map.entry("svg", "image/svg+xml"),
            Map.entry("png", "image/png"),
            Map.entry("jpg", "image/jpeg"),
            Map.entry("jpeg", "image/jpeg"),
            Map.entry("gif", "image/gif"),
            Map.entry("webp", "image/webp"),
            Map.entry("avif", "image/avif"),
            Map.entry("ogg", "audio/ogg"),
            Map.entry("mp3", "audio/mpeg"),
            Map.entry("wav", "audio/wav"));

    private final HostedGames hosted;

    Assets(HostedGames hosted) {
        this.hosted = hosted;
    }

    void addTo(RoutesConfig routes) {
        routes.get(
                "/",
                request -> request.contentType("text/html; charset=utf-8").result(of(Assets.class, "/web/index.html")));
        routes.get("/app/preact.js", request -> send(request, PREACT, of(Assets.class, PREACT)));
        routes.get("/app/<path>", request -> sendPart(request, Assets.class, "/web/"));
        hosted.policy
                .addOn()
                .ifPresent(jar -> routes.get("/add-on/<path>", request -> sendPart(request, jar, "/assets/")));
        routes.get("/covers/{setting}", request -> {
            Mod setting = hosted.settings.find(request.pathParam("setting")).orElseThrow(NotFoundResponse::new);
            String image = requireNonNullElse(setting.image(), "");
            send(request, image, hosted.catalog().asset(setting.id(), image).orElseThrow(NotFoundResponse::new));
        });
        routes.get("/assets/{setting}/<path>", request -> {
            String path = request.pathParam("path");
            Optional<byte[]> asset = hosted.settings
                    .find(request.pathParam("setting"))
                    .flatMap(setting -> hosted.settings.engine(setting.id()).asset(path));
            send(request, path, asset.orElseThrow(NotFoundResponse::new));
        });
    }

    private static void sendPart(Context request, Class<?> jar, String folder) throws IOException {
        String path = request.pathParam("path");
        if (!path.matches("[a-z/-]+\\.(js|css|svg)")) {
            throw new NotFoundResponse();
        }
        send(request, path, of(jar, folder + path));
    }

    private static void send(Context request, String path, byte[] bytes) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String tag = "\"" + Integer.toHexString(Arrays.hashCode(bytes)) + "-" + bytes.length + "\"";
        request.header(OriginGuard.POLICY, INERT).header("ETag", tag);
        request.contentType(TYPES.getOrDefault(extension, "application/octet-stream"))
                .result(bytes);
    }

    /** A file of the jar that holds a class. */
    static byte[] of(Class<?> jar, String path) throws IOException {
        try (InputStream in = jar.getResourceAsStream(path)) {
            if (in == null) {
                throw new NotFoundResponse();
            }
            return in.readAllBytes();
        }
    }
}
