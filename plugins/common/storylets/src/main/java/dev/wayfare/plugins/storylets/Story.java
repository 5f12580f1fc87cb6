package dev.wayfare.plugins.storylets;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A storylet, with the counters in which each game keeps what has become of it. */
final class Story {
    final Storylet entry;

    /** Its {@code when}, and that its roles can be filled. */
    final Condition when;

    /** The number of the last draw that gave it or one of its scene, from 1. Null if none is ever left out. */
    final @Nullable Stat drawn;

    final Stat seen;

    private final Map<String, Stat> chosen = new HashMap<>();

    /** The tick at which its cooldown runs out. */
    private final @Nullable Stat ready;

    Story(Storylet entry, Setup setup, boolean avoidsRecent) {
        this.entry = entry;
        String id = entry.id();
        when = entry.cast() == null ? entry.when() : entry.cast().and(entry.when());
        seen = setup.counter("seen", id);
        ready = entry.cooldown() == null ? null : setup.counter("ready", id);
        drawn = !avoidsRecent
                ? null
                : entry.scene() == null ? setup.counter("drawn", id) : setup.counter("scenes", entry.scene());
        entry.page().choices().forEach(choice -> chosen.put(choice, setup.counter("chosen", id + "/" + choice)));
        setup.onChoice(entry.page().id(), (world, choice) -> {
            Stat times = chosen.get(choice);
            if (times != null) {
                world.add(times, 1);
            }
        });
    }

    boolean chose(WorldView view, String choice) {
        Stat times = chosen.get(choice);
        return times != null && view.is(times);
    }

    /** Whether neither {@code once} nor its cooldown keeps it back. */
    boolean isAvailable(WorldView view) {
        return !(entry.once() && view.is(seen)) && (ready == null || (double) view.ticks() >= view.get(ready));
    }

    /** It does not come up if its roles cannot be filled. */
    void fire(WorldState world, Data given) {
        if (entry.cast() == null) {
            open(world, given);
        } else {
            entry.cast().draw(world, given).ifPresent(names -> open(world, names));
        }
    }

    private void open(WorldState world, Data given) {
        world.cite(entry);
        double before = world.get(seen);
        double readyBefore = ready == null ? 0 : world.get(ready);
        world.set(seen, before + 1);
        if (ready != null && entry.cooldown() != null) {
            world.set(ready, (double) world.ticks() + entry.cooldown().number(world, given));
        }
        // Taking the wordings in turn always shows one of the least used.
        if (!entry.page().tryOpen(world, given.with("wording", before))) {
            world.set(seen, before);
            if (ready != null) {
                world.set(ready, readyBefore);
            }
        }
    }
}
