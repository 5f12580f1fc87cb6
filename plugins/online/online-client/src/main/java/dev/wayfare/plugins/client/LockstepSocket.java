package dev.wayfare.plugins.client;

import dev.wayfare.api.Data;
import dev.wayfare.plugins.web.HostedGame;
import dev.wayfare.plugins.web.session.Wire;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One socket to the server. It reads a message only once the game's thread is done with the last. */
final class LockstepSocket implements WebSocket.Listener {
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final HostedGame game;
    private final Consumer<Data> receiver;
    private final StringBuilder partial = new StringBuilder();
    private final long born = System.nanoTime();
    private final WebSocket socket;
    private CompletableFuture<WebSocket> sending;
    private volatile long lastHeard = born;
    private volatile double roundTrip;
    private volatile boolean closed;

    LockstepSocket(Remote remote, String id, HostedGame game, Consumer<Data> receiver) throws IOException {
        this.game = game;
        this.receiver = receiver;
        socket = remote.socket("/games/" + URLEncoder.encode(id, StandardCharsets.UTF_8) + "/lockstep", this);
        sending = CompletableFuture.completedFuture(socket);
    }

    boolean isAlive() {
        return !closed && System.nanoTime() - lastHeard < SILENCE_NANOS;
    }

    double roundTripSeconds() {
        return roundTrip;
    }

    private double age() {
        return (System.nanoTime() - born) / 1e9;
    }

    void beat(boolean watched) {
        send(Data.of(Map.of("type", "here", "visible", watched)));
        send(Data.of(Map.of("type", "ping", "sent", age())));
    }

    synchronized void send(Data message) {
        sending = sending.thenCompose(open -> open.sendText(Wire.write(message), true));
    }

    /** Sends a message, and waits a little for it to leave. */
    synchronized void sendLast(Data message) {
        send(message);
        sending.orTimeout(2, TimeUnit.SECONDS).exceptionally(lost -> socket).join();
    }

    void cut() {
        closed = true;
        socket.abort();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        lastHeard = System.nanoTime();
        partial.append(part);
        if (!last) {
            from.request(1);
            return null;
        }
        Data message = Wire.read(partial.toString());
        partial.setLength(0);
        if (message.get("sent") instanceof Double sent) {
            roundTrip = roundTrip == 0 ? age() - sent : 0.8 * roundTrip + 0.2 * (age() - sent);
            from.request(1);
        } else {
            game.post(() -> {
                if (!closed) {
                    receiver.accept(message);
                }
                from.request(1);
            });
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed = true;
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed = true;
    }
}
