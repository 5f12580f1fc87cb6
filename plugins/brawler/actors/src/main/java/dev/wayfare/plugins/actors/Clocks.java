package dev.wayfare.plugins.actors;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** Local time: each actor's clock ticks once in a period of its parent's ticks, and carries the remainder. */
final class Clocks {
    /** Periods are whole numbers of these to a tick. Halves, thirds and hundredths are then exact, and nothing drifts. */
    private static final long PARTS = 3_603_600;

    private static final double SHORTEST = 1.0 / 60;
    private static final double LONGEST = 100;
    private static final int FURTHEST_JUMP = 10_000;

    /** {@code parent} is 0 for a clock under the world's own. */
    record Clock(int parent, long period, long carry, long age, boolean stopped, boolean hasChildren) {
        Clock at(long newCarry, long newAge) {
            return new Clock(parent, period, newCarry, newAge, stopped, hasChildren);
        }
    }

    record Jump(int actor, double ticks) {}

    private record Jumps(List<Jump> due) {}

    private static final Clock FRESH = new Clock(0, PARTS, 0, 0, false, false);
    private static final Roster<Clock> ALL = new Roster<>("clocks", FRESH);
    private static final Slice<Jumps> JUMPS = Slice.of("jumps", new Jumps(List.of()));

    /** Is told of each tick of a stopped actor's parent. */
    private final ObjIntConsumer<WorldState> waiting;

    Clocks(Setup setup, ObjIntConsumer<WorldState> waiting) {
        this.waiting = waiting;
        setup.own(ALL);
        setup.own(JUMPS);
        setup.emits(Actors.TICK);
        // A jump waits for the tick or the input that asked for it to end, so that no tick of an actor runs within
        // another.
        setup.verb("jump", Jump.class, (world, jump) -> {
            if (jump.ticks() > FURTHEST_JUMP) {
                throw new IllegalArgumentException("a jump is of at most " + FURTHEST_JUMP + " ticks");
            }
            world.set(
                    JUMPS,
                    new Jumps(Stream.concat(world.get(JUMPS).due().stream(), Stream.of(jump))
                            .toList()));
        });
        setup.on(EventKey.INPUT, (world, input) -> jump(world));
    }

    static long age(WorldView view, int actor) {
        return view.get(ALL).getOrDefault(actor, FRESH).age();
    }

    static void start(WorldState world, int actor, int parent) {
        Clock above = world.get(ALL).get(parent);
        world.set(ALL, actor, new Clock(above == null ? 0 : parent, PARTS, 0, 0, false, false));
        if (above != null && !above.hasChildren()) {
            world.set(
                    ALL,
                    parent,
                    new Clock(above.parent(), above.period(), above.carry(), above.age(), above.stopped(), true));
        }
    }

    /** Removes a clock, and returns the actors that were under it. */
    static List<Integer> remove(WorldState world, int actor) {
        boolean any = world.get(ALL).getOrDefault(actor, FRESH).hasChildren();
        world.set(ALL, actor, null);
        return any ? children(world).getOrDefault(actor, List.of()) : List.of();
    }

    /** The actor stays as far through its tick as it was. */
    static void pace(WorldState world, int actor, double ticks, boolean stopped) {
        Clock old = requireNonNull(world.get(ALL).get(actor));
        long period = Math.round(Math.max(SHORTEST, Math.min(LONGEST, ticks)) * PARTS);
        long carry =
                period == old.period() ? old.carry() : Math.min(old.carry(), old.period() - 1) * period / old.period();
        world.set(ALL, actor, new Clock(old.parent(), period, carry, old.age(), stopped, old.hasChildren()));
    }

    void update(WorldState world) {
        pass(world, 0, children(world));
        jump(world);
    }

    private static Map<Integer, List<Integer>> children(WorldView view) {
        Map<Integer, List<Integer>> children = new HashMap<>();
        view.get(ALL)
                .forEach((actor, clock) -> children.computeIfAbsent(clock.parent(), unused -> new ArrayList<>())
                        .add(actor));
        return children;
    }

    /** Gives one of a parent's ticks to those under it. */
    private void pass(WorldState world, int parent, Map<Integer, List<Integer>> children) {
        Map<Integer, Clock> clocks = world.get(ALL);
        for (int actor : children.getOrDefault(parent, List.of())) {
            Clock clock = clocks.get(actor);
            if (clock != null && clock.stopped()) {
                waiting.accept(world, actor);
            } else if (clock != null && clock.carry() + PARTS < clock.period()) {
                world.set(ALL, actor, clock.at(clock.carry() + PARTS, clock.age()));
            } else {
                for (long gained = PARTS;
                        clock != null && !clock.stopped() && clock.carry() + gained >= clock.period();
                        gained = 0) {
                    tick(world, actor, clock.at(clock.carry() + gained - clock.period(), clock.age() + 1), children);
                    clock = clocks.get(actor);
                }
            }
        }
    }

    private void tick(WorldState world, int actor, Clock next, Map<Integer, List<Integer>> children) {
        world.set(ALL, actor, next);
        world.emit(Actors.TICK, new Actors.Ticked(actor, next.age()));
        if (next.hasChildren()) {
            pass(world, actor, children);
        }
    }

    private void jump(WorldState world) {
        while (!world.get(JUMPS).due().isEmpty()) {
            List<Jump> due = world.get(JUMPS).due();
            world.set(JUMPS, JUMPS.start());
            for (Jump jump : due) {
                for (int done = 1; done <= jump.ticks() && world.get(ALL).containsKey(jump.actor()); done++) {
                    Clock clock = requireNonNull(world.get(ALL).get(jump.actor()));
                    tick(
                            world,
                            jump.actor(),
                            clock.at(clock.carry(), clock.age() + 1),
                            clock.hasChildren() ? children(world) : Map.of());
                }
            }
        }
    }
}
