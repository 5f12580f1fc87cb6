package dev.wayfare.plugins.client;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.plugins.web.session.Wire;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionException;

/** A Wayfare server, as one visitor. The cookie is kept in the home folder, so the next launch is the same visitor. */
final class Remote {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** The server said no, and would again. */
    static final class Refused extends IOException {
        final int status;

        Refused(int status, String reason) {
            super(reason);
            this.status = status;
        }
    }

    final String url;

    /** Tells this server and visitor from any other, in a file's name. */
    final String mark;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();
    private final Path cookie;
    private final Locale locale;

    Remote(FrontEnd.Launch launch, String account) {
        String typed = String.valueOf(launch.options().get("url")).strip();
        if (!typed.matches("(?i)https?://[a-z0-9.:\\[\\]-]+(/(#.*)?)?")) {
            throw new IllegalArgumentException(
                    "a server's address looks like https://play.example.org, not \"" + typed + "\"");
        }
        url = typed.replaceFirst("/(#.*)?$", "").toLowerCase(Locale.ROOT);
        mark = digest((url + " " + account.strip().toLowerCase(Locale.ROOT)).getBytes(StandardCharsets.UTF_8));
        cookie = launch.home().resolve("online").resolve(mark + ".cookie");
        locale = launch.locale();
    }

    static String digest(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }

    Data get(String path) throws IOException {
        return data(send("GET", path, Map.of(), new byte[0]));
    }

    Data post(String path, Record body) throws IOException {
        return data(send("POST", path, Map.of(), Wire.write(Data.of(body)).getBytes(StandardCharsets.UTF_8)));
    }

    /** An answer's JSON. It throws {@link Refused} for a refusal, and a plain IOException if trying later may help. */
    Data data(HttpResponse<byte[]> response) throws IOException {
        int status = response.statusCode();
        boolean passing = status == 429 || status >= 500;
        try {
            Data data = Wire.read(new String(response.body(), StandardCharsets.UTF_8));
            if (data.get("error") instanceof String reason) {
                throw passing ? new IOException(reason) : new Refused(status, reason);
            }
            return data;
        } catch (IllegalArgumentException e) {
            throw new IOException("it answers with status " + status + ", and not as a Wayfare server does", e);
        }
    }

    HttpResponse<byte[]> send(String method, String path, Map<String, Object> query, byte[] body) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address(url, path, query))
                .timeout(PATIENCE.multipliedBy(4))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        cookie().ifPresent(kept -> request.header("Cookie", kept));
        try {
            HttpResponse<byte[]> response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            for (String given : response.headers().allValues("Set-Cookie")) {
                if (given.startsWith("wayfare=")) {
                    keep(given.replaceFirst(";.*", ""));
                }
            }
            return response;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    WebSocket socket(String path, WebSocket.Listener listener) throws IOException {
        try {
            return http.newWebSocketBuilder()
                    .connectTimeout(PATIENCE)
                    .header("Cookie", cookie().orElse(""))
                    .buildAsync(address(url.replaceFirst("http", "ws"), path, Map.of()), listener)
                    .join();
        } catch (CompletionException e) {
            throw new IOException(e.getCause());
        }
    }

    static String why(IOException e) {
        return requireNonNullElse(e.getMessage(), "no answer");
    }

    private URI address(String base, String path, Map<String, Object> query) {
        StringBuilder address = new StringBuilder(base + path + "?lang=" + locale.toLanguageTag());
        query.forEach((name, value) ->
                address.append("&" + name + "=" + URLEncoder.encode(value.toString(), StandardCharsets.UTF_8)));
        return URI.create(address.toString());
    }

    Optional<String> cookie() throws IOException {
        return Files.exists(cookie) ? Optional.of(Files.readString(cookie).strip()) : Optional.empty();
    }

    private void keep(String given) throws IOException {
        PosixFileAttributeView folder = Files.getFileAttributeView(
                Files.createDirectories(cookie.resolveSibling("")), PosixFileAttributeView.class);
        if (folder != null) {
            folder.setPermissions(PosixFilePermissions.fromString("rwx------"));
        }
        Files.writeString(cookie, given);
    }
}
