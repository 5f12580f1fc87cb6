package dev.wayfare.plugins.server;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Text;
import dev.wayfare.plugins.web.session.Refusal;
import dev.wayfare.plugins.web.session.SaveList;
import dev.wayfare.plugins.web.session.Viewer;
import dev.wayfare.plugins.web.session.Wire;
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
final class LockstepViewer extends Viewer {
    private static final int MOST_WAITING = 64;
    private static final int MOST_SECONDS_AHEAD = 1;

    private record Stamped(long tick, Input input) {}

    private record Taken(@Nullable Data input, String hash) {}

    private final Deque<Stamped> waiting = new ArrayDeque<>();
    private final List<Taken> unsent = new ArrayList<>();
    private boolean synced;
    private boolean lost;

    LockstepViewer(Place place) {
        super(place);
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
                if (input instanceof Input.Clock && !rights.leads()) {
                    throw new Refusal(Refusal.Status.FORBIDDEN, "not-leader");
                } else if (waiting.size() >= MOST_WAITING) {
                    throw new Refusal(Refusal.Status.TOO_MANY_REQUESTS, "busy");
                }
                double lead = MOST_SECONDS_AHEAD * game.game().ticksPerSecond().orElse(0) * game.driver.speed();
                waiting.add(
                        new Stamped(Math.min(ahead.tick(), game.game().view().ticks() + (long) lead), input));
                beforeTick();
                game.show();
            }
            case "desync" -> {
                game.tell(List.of(Text.of(
                        "web.desync",
                        "player",
                        rights.players().get(0),
                        "tick",
                        message.as(Desync.class).tick())));
                game.driver.pace(true, game.driver.speed());
                game.show();
            }
            default -> throw new IllegalArgumentException("no such type");
        }
    }

    /** An input that comes late is taken at once, and so is one for a tick that may never come. */
    @Override
    protected void beforeTick() {
        Game now = game.game();
        while (!waiting.isEmpty()
                && (waiting.element().tick() <= now.view().ticks()
                        || game.driver.isPaused()
                        || now.status() != Game.Status.RUNNING)) {
            take(waiting.remove().input());
        }
    }

    @Override
    protected void stepped(@Nullable Input input) {
        if (synced) {
            unsent.add(new Taken(
                    input == null ? null : Wire.message(input), game.game().hash()));
        }
    }

    @Override
    protected void show() {
        Data message = Data.of(Map.of(
                "type", "steps", "steps", unsent, "paused", game.driver.isPaused(), "speed", game.driver.speed()));
        if (lost || !send(synced ? message : message.with("snapshot", snapshot()))) {
            // No step can be left out, so one who falls behind comes back for a snapshot.
            lost = true;
            channel.hangUp();
        }
        unsent.clear();
        synced = true;
    }

    private String snapshot() {
        return new String(SaveList.export(game.game(), false), StandardCharsets.UTF_8);
    }

    /** The game has left out a mod, so the mods must be compared again. */
    @Override
    protected void forget() {
        lost = true;
    }
}
