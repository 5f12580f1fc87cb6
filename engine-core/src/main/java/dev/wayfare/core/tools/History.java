package dev.wayfare.core.tools;

import dev.wayfare.api.Change;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Step;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Follows a game that is being developed: where it stood before each recent move, and what last changed each stat. */
final class History implements LiveGame.Interceptor {
    private static final int MOVES_KEPT = 200;

    /** A change of a stat, at a tick. */
    record Write(Change change, Object before, long tick) {}

    /** A save, since that outlives a reload. */
    record Moment(SaveFile save, Map<String, Write> writes) {}

    private final Deque<Moment> moments = new ArrayDeque<>();
    private final List<Change> pending = new ArrayList<>();
    private Map<String, Write> writes = new HashMap<>();

    /** Takes one step of the game. At a pace, ticks are too many to undo one by one, so they are no moves. */
    @Override
    public Step around(LiveGame game, boolean tick, Supplier<Step> step) {
        boolean move = !tick || game.ticksPerSecond().isEmpty();
        Moment before = move ? new Moment(game.snapshot(), Map.copyOf(writes)) : null;
        Map<String, Object> stats = stats(game.world());
        pending.clear();
        game.trace(pending::add);
        Step taken = step.get();
        if (taken.done()) {
            note(pending, stats, game.world());
        }
        if (before != null && taken.result() != Step.Result.REFUSED) {
            moments.push(before);
            if (moments.size() > MOVES_KEPT) {
                moments.removeLast();
            }
        }
        return taken;
    }

    /** Starts a game, noting what its {@code start} event writes. */
    LiveGame start(LoadedEngine engine, long seed, Profile profile) {
        Map<String, Object> stats = new HashMap<>();
        LiveGame game = engine.newGame(seed, profile, world -> {
            stats.putAll(stats(world));
            world.tracer = pending::add;
        });
        note(pending, stats, game.world());
        game.interceptor = this;
        return game;
    }

    /** A stat that ends a step where it began has not changed, whatever was written on the way. */
    private void note(List<Change> changes, Map<String, Object> before, World world) {
        Map<String, Object> after = stats(world);
        Map<String, Object> running = new HashMap<>(before);
        for (Change change : changes) {
            Object was = running.get(change.part());
            if (was != null && !was.equals(change.value())) {
                running.put(change.part(), change.value());
                if (!Objects.equals(before.get(change.part()), after.get(change.part()))) {
                    writes.put(change.part(), new Write(change, was, world.ticks));
                }
            }
        }
    }

    private static Map<String, Object> stats(World world) {
        Map<String, Object> stats = new HashMap<>();
        world.rules.stats.forEach((name, slot) -> stats.put("stats." + name, world.plain(slot)));
        return stats;
    }

    Optional<Write> lastWrite(String stat) {
        return Optional.ofNullable(writes.get("stats." + stat));
    }

    /** Forgets the last move, and returns the game as it was before that. */
    Optional<SaveFile> undo() {
        Optional<Moment> moment = Optional.ofNullable(moments.poll());
        moment.ifPresent(earlier -> writes = new HashMap<>(earlier.writes()));
        return moment.map(Moment::save);
    }
}
