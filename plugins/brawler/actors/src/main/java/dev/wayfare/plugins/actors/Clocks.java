package dev.wayfare.plugins.actors;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Roster;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Local time: each actor's clock ticks once in a period of its parent's ticks, and carries the remainder. */
final class Clocks {
    /** Periods are whole numbers of these to a tick. Halves, thirds and hundredths are then exact, and nothing drifts. */
    static final long PARTS = 3_603_600;

    private static final double SHORTEST = 1.0 / 60;
    private static final double LONGEST = 100;
    private static final int DEEPEST = 64;

    /** {@code parent} is 0 for a clock under the world's own. */
    record Clock(int parent, long period, long carry, long age, boolean stopped, boolean hasChildren) {
        Clock at(long newCarry, long newAge) {
            return new Clock(parent, period, newCarry, newAge, stopped, hasChildren);
        }
    }

    private static final Clock FRESH = new Clock(0, PARTS, 0, 0, false, false);
    static final Roster<Clock> ALL = new Roster<>("clocks", FRESH);

    private Clocks() {}

    static long age(WorldView view, int actor) {
        return view.get(ALL).getOrDefault(actor, FRESH).age();
    }

    static void start(WorldState world, int actor, int parent) {
        Clock above = world.get(ALL).get(parent);
        int depth = 0;
        for (Clock each = above; each != null; each = world.get(ALL).get(each.parent())) {
            if (++depth == DEEPEST) {
                throw new IllegalStateException("clocks are nested more than 64 deep, which is the limit");
            }
        }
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

    /** The actors under each parent, by number. */
    static Map<Integer, List<Integer>> children(WorldView view) {
        Map<Integer, List<Integer>> children = new HashMap<>();
        view.get(ALL)
                .forEach((actor, clock) -> children.computeIfAbsent(clock.parent(), unused -> new ArrayList<>())
                        .add(actor));
        return children;
    }
}
