package dev.wayfare.cli;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves a folder as it is, on a free port of the loopback address. */
final class StaticHost implements AutoCloseable {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "json", "application/json", "svg", "image/svg+xml");

    final String address;
    private final HttpServer server;

    StaticHost(Path folder) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> serve(folder, exchange));
        server.start();
        address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    private static void serve(Path folder, HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html");
            Path file = folder.resolve(path.substring(1));
            if (Files.isRegularFile(file)) {
                exchange.getResponseHeaders()
                        .set("Content-Type", TYPES.getOrDefault(path.replaceFirst(".*\\.", ""), "text/plain"));
                exchange.getResponseHeaders().set("Cache-Control", "no-store");
                exchange.sendResponseHeaders(200, Files.size(file));
                Files.copy(file, exchange.getResponseBody());
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
