package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Roster;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** For one actor, the age at which each of some things runs out. */
record Timers(Map<String, Long> ends) {
    static final Timers NONE = new Timers(Map.of());

    /** By skill. */
    static final Roster<Timers> COOLDOWNS = new Roster<>("cooldowns", NONE);

    /** The skills that it has been told to use, and {@link #JUMP} and {@link #DROP}. */
    static final Roster<Timers> WISHES = new Roster<>("wishes", NONE);

    static final String JUMP = "(jump)";
    static final String DROP = "(drop)";

    /** Sets one end, and forgets those that have passed. */
    static void set(WorldState world, Roster<Timers> roster, int actor, String what, long end, long age) {
        Map<String, Long> ends =
                new TreeMap<>(world.get(roster).getOrDefault(actor, NONE).ends());
        ends.put(what, end);
        ends.values().removeIf(each -> each <= age);
        world.set(roster, actor, ends.isEmpty() ? null : new Timers(Collections.unmodifiableMap(ends)));
    }

    static long left(WorldView view, Roster<Timers> roster, int actor, String what, long age) {
        return Math.max(0, view.get(roster).getOrDefault(actor, NONE).ends().getOrDefault(what, 0L) - age);
    }
}
