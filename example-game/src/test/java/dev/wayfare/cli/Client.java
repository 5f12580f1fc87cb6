package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Speaks a game's socket protocol without a browser. */
final class Client implements WebSocket.Listener, AutoCloseable {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final CompletableFuture<Integer> closed = new CompletableFuture<>();

    private final BlockingQueue<JsonObject> messages = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final WebSocket socket;

    /** Once set, it reads nothing more. */
    volatile boolean deaf;

    Client(Served server, String game, String origin) {
        this(server, "/games/" + game + "/socket", origin, "none=");
    }

    Client(Served server, String path, String origin, String cookie) {
        this(HTTP, URI.create("ws://" + server.address().getAuthority() + path), origin, cookie);
    }

    Client(HttpClient http, URI address, String origin, String cookie) {
        socket = http.newWebSocketBuilder()
                .header("Origin", origin)
                .header("Cookie", cookie)
                .buildAsync(address, this)
                .join();
    }

    Client(Served server, String game) {
        this(server, game, "http://" + server.address().getAuthority());
    }

    static HttpResponse<String> post(Served server, String path, String body) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(server.address().resolve(path));
        return HTTP.send(
                request.POST(HttpRequest.BodyPublishers.ofString(body)).build(), HttpResponse.BodyHandlers.ofString());
    }

    static String newGame(Served server, String setting, long seed) throws IOException, InterruptedException {
        String body = post(server, "/api/games", "{\"setting\": \"" + setting + "\", \"seed\": \"" + seed + "\"}")
                .body();
        return JsonParser.parseString(body).getAsJsonObject().get("id").getAsString();
    }

    /** Sends a message in which ' stands for ". */
    Client send(String message) {
        socket.sendText(message.replace('\'', '"'), true).join();
        return this;
    }

    /** The next message whose JSON contains this. */
    JsonObject await(String part) throws InterruptedException {
        while (true) {
            JsonObject message = messages.poll(30, TimeUnit.SECONDS);
            assertThat(message).as("a message with %s", part).isNotNull();
            if (message.toString().contains(part)) {
                return message;
            }
        }
    }

    /** The whole state as it is now, after everything that was sent before. */
    JsonObject state() throws InterruptedException {
        send("{'type': 'mark'}").await("refused");
        return send("{'type': 'language', 'code': 'en'}")
                .await("\"whole\":true")
                .getAsJsonObject("parts")
                .getAsJsonObject("state");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        // Before the message is handed over, so that whoever waited for it and then sets deaf gets exactly one more.
        if (!deaf) {
            from.request(1);
        }
        partial.append(part);
        if (last) {
            messages.add(JsonParser.parseString(partial.toString()).getAsJsonObject());
            partial.setLength(0);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed.complete(status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.complete(-1);
    }

    @Override
    public void close() {
        socket.abort();
    }
}
