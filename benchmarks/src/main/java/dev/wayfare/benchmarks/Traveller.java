package dev.wayfare.benchmarks;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A guest who plays the caravan as a page would, but answers at once, and starts again when a game ends. */
final class Traveller implements WebSocket.Listener {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final URI server;
    private final Meter meter;
    private final Random random;
    private final StringBuilder partial = new StringBuilder();
    private final JsonObject parts = new JsonObject();
    private CompletableFuture<WebSocket> line;
    private String cookie = "none=";
    private boolean deaf;
    private long sentAt;
    private long answered = -1;
    private long runningAt;
    private long ticks;

    Traveller(URI server, Meter meter, int seed) {
        this.server = server;
        this.meter = meter;
        random = new Random(seed);
        line = newGame();
        line.join();
    }

    private CompletableFuture<WebSocket> newGame() {
        String wish = "{\"setting\": \"wasteland\", \"seed\": \"" + random.nextInt(1_000_000) + "\"}";
        HttpRequest request = HttpRequest.newBuilder(server.resolve("/api/games"))
                .header("Cookie", cookie)
                .POST(HttpRequest.BodyPublishers.ofString(wish))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).thenCompose(reply -> {
            reply.headers().firstValue("Set-Cookie").ifPresent(given -> cookie = given.replaceFirst(";.*", ""));
            if (reply.statusCode() != 200) {
                throw new IllegalStateException(reply.body());
            }
            String id = JsonParser.parseString(reply.body())
                    .getAsJsonObject()
                    .get("id")
                    .getAsString();
            return HTTP.newWebSocketBuilder()
                    .header("Cookie", cookie)
                    .buildAsync(URI.create("ws://" + server.getAuthority() + "/games/" + id + "/socket"), this);
        });
    }

    /** From now on it reads nothing, while the bot plays its game. */
    synchronized Traveller deafen() {
        deaf = true;
        send("{\"type\": \"auto\", \"mode\": \"all\"}");
        return this;
    }

    synchronized void beat() {
        // This throws if the player was refused or cut off.
        if (line.isCompletedExceptionally()) {
            line.join();
        }
        send("{\"type\": \"here\", \"visible\": true}");
    }

    /** Asks for everything again, many times, which soon fills the buffers of one who does not read. */
    synchronized void clamour() {
        for (int i = 0; i < 50; i++) {
            send("{\"type\": \"language\", \"code\": \"en\"}");
        }
    }

    private void send(String message) {
        line = line.thenCompose(socket -> socket.sendText(message, true));
    }

    @Override
    public synchronized @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        if (deaf) {
            return null;
        }
        partial.append(part);
        if (last) {
            JsonObject frame = JsonParser.parseString(partial.toString()).getAsJsonObject();
            partial.setLength(0);
            if (frame.has("parts")) {
                frame.getAsJsonObject("parts").asMap().forEach(parts::add);
                frame.getAsJsonArray("edits").forEach(edit -> apply(edit.getAsJsonArray()));
                look(socket, parts.getAsJsonObject("state"));
            }
        }
        socket.request(1);
        return null;
    }

    private void apply(JsonArray edit) {
        JsonElement inner = parts;
        for (JsonElement step : edit.asList().subList(0, edit.size() - 2)) {
            inner = inner instanceof JsonArray list
                    ? list.get(step.getAsInt())
                    : inner.getAsJsonObject().get(step.getAsString());
        }
        JsonElement last = edit.get(edit.size() - 2);
        if (inner instanceof JsonArray list) {
            list.set(last.getAsInt(), edit.get(edit.size() - 1));
        } else {
            inner.getAsJsonObject().add(last.getAsString(), edit.get(edit.size() - 1));
        }
    }

    private void look(WebSocket socket, JsonObject state) {
        long now = System.nanoTime();
        long inputs = state.get("inputs").getAsLong();
        String status = state.get("status").getAsString();
        if (sentAt != 0 && inputs > answered) {
            meter.waited(now - sentAt);
            sentAt = 0;
        }
        // The frame after an input, and the one that stops the game, cover only a part of a beat.
        if (runningAt != 0 && status.equals("running")) {
            meter.ran(state.get("ticks").getAsLong() - ticks, now - runningAt);
        }
        runningAt = status.equals("running") && state.get("ticks").getAsLong() > ticks ? now : 0;
        ticks = state.get("ticks").getAsLong();
        if (status.equals("over")) {
            socket.abort();
            line = newGame();
        } else if (!status.equals("running") && sentAt == 0) {
            answered = inputs;
            sentAt = now;
            send((status.equals("waiting") ? answer() : journey()).toString());
        }
    }

    private JsonObject answer() {
        JsonObject prompt = parts.getAsJsonObject("prompt");
        JsonObject answer = new JsonObject();
        answer.addProperty("type", "answer");
        answer.add("prompt", prompt.get("number"));
        answer.add("page", prompt.get("page"));
        answer.add(
                "choice",
                pick(prompt.getAsJsonArray("choices"), choice -> !choice.has("lock"))
                        .get("id"));
        return answer;
    }

    private JsonObject journey() {
        JsonObject act = pick(parts.getAsJsonObject("panel:map").getAsJsonArray("places"), place -> place.has("input"))
                .getAsJsonObject("input");
        act.addProperty("type", "act");
        return act;
    }

    private JsonObject pick(JsonArray among, Predicate<JsonObject> open) {
        List<JsonObject> items = among.asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(open)
                .toList();
        return items.get(random.nextInt(items.size()));
    }
}
