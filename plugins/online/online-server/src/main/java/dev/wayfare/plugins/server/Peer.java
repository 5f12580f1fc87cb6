package dev.wayfare.plugins.server;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.Refusal;
import dev.wayfare.plugins.web.Watcher;
import dev.wayfare.plugins.web.Wire;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Another engine in lockstep. It is sent a snapshot, and then each step as this one took it, with the hash after it.
 * Its inputs wait here for the tick that they are stamped for.
 */
final class Peer extends Watcher {
    private static final int MOST_WAITING = 64;
    private static final int MOST_SECONDS_AHEAD = 1;

    private record Stamped(long tick, Input input) {}

    private record Taken(@Nullable Data input, String hash) {}

    private final Deque<Stamped> waiting = new ArrayDeque<>();
    private final List<Taken> unsent = new ArrayList<>();
    private boolean synced;
    private boolean lost;

    Peer(Line line) {
        super(line);
    }

    @Override
    protected void handle(String type, Data message) {
        record Ahead(long tick, Data input) {}
        record Desync(long tick) {}
        switch (type) {
            case "ping" -> send(message);
            case "input" -> {
                Ahead ahead = message.as(Ahead.class);
                Input input = input(ahead.input());
                if (input instanceof Input.Clock && !access.leads()) {
                    throw new Refusal(HttpStatus.FORBIDDEN, "not-leader");
                } else if (waiting.size() >= MOST_WAITING) {
                    throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, "busy");
                }
                double lead = MOST_SECONDS_AHEAD * table.game().ticksPerSecond().orElse(0) * table.speed();
                waiting.add(
                        new Stamped(Math.min(ahead.tick(), table.game().view().ticks() + (long) lead), input));
                beforeTick();
                table.show();
            }
            case "desync" -> {
                table.tell(List.of(Text.of(
                        "web.desync",
                        "player",
                        access.players().get(0),
                        "tick",
                        message.as(Desync.class).tick())));
                table.pace(true, table.speed());
                table.show();
            }
            default -> throw new IllegalArgumentException("no such type");
        }
    }

    /** An input that comes late is taken at once, and so is one for a tick that may never come. */
    @Override
    protected void beforeTick() {
        Game game = table.game();
        while (!waiting.isEmpty()
                && (waiting.element().tick() <= game.view().ticks()
                        || table.isPaused()
                        || game.status() != Game.Status.RUNNING)) {
            take(waiting.remove().input());
        }
    }

    @Override
    protected void stepped(@Nullable Input input) {
        if (synced) {
            unsent.add(new Taken(
                    input == null ? null : Wire.message(input), table.game().hash()));
        }
    }

    @Override
    protected void show() {
        Data message =
                Data.of(Map.of("type", "steps", "steps", unsent, "paused", table.isPaused(), "speed", table.speed()));
        if (lost || !send(synced ? message : message.with("snapshot", snapshot()))) {
            // No step can be left out, so one who falls behind comes back for a snapshot.
            lost = true;
            hangUp();
        }
        unsent.clear();
        synced = true;
    }

    private String snapshot() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            table.game().save(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(StandardCharsets.UTF_8);
    }

    /** The game has left out a mod, so the mods must be compared again. */
    @Override
    protected void forget() {
        lost = true;
    }
}
