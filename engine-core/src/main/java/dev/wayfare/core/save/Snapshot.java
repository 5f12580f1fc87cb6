package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Slice;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.world.Dialogs;
import dev.wayfare.core.world.Rosters;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A world's state as plain data. */
public final class Snapshot {
    /** A scheduled event. */
    record Timer(long tick, String event, Data payload, String source) {}

    /**
     * All that decides how a game goes on.
     *
     * @param streams how many numbers each has given
     */
    record State(
            long seed,
            long ticks,
            long inputs,
            boolean started,
            @Nullable String ending,
            Data stats,
            Data slices,
            Map<String, Long> streams,
            List<Timer> timers,
            List<Dialogs.Open> dialogs) {
        State {
            if (seed < 0 || seed >= Engine.SEEDS || ticks < 0 || inputs < 0) {
                throw new IllegalArgumentException("its seed or a count is out of range");
            }
        }
    }

    private Snapshot() {}

    static List<Timer> timers(World world) {
        List<Timer> timers = new ArrayList<>();
        world.events.forEach((tick, event) -> timers.add(new Timer(tick, event.id(), event.payload(), event.source())));
        return timers;
    }

    static State of(World world) {
        Map<String, Record> tables = world.rules.counters.save(world);
        tables.putAll(world.rosters.save());
        return new State(
                world.seed,
                world.ticks,
                world.inputs,
                world.started,
                world.ending,
                stats(world, stat -> true),
                slices(world, slice -> true, tables),
                world.streams.positions(),
                timers(world),
                world.dialogs.queue());
    }

    /** The slices, rosters and counters, as they are saved. */
    public static Data slices(World world) {
        return of(world).slices();
    }

    /** See {@link Game#profile}. */
    public static Profile profile(World world) {
        return new Profile(stats(world, StatSlot::lasting), slices(world, Slice::lasting, Map.of()));
    }

    /**
     * Sets the stats and slices that the rules know and that still fit, and returns their names. A component that a
     * saved record lacks keeps its starting value.
     */
    public static Set<String> restore(World world, Profile saved, boolean onlyLasting) {
        Set<String> restored = new HashSet<>();
        saved.stats().forEach((name, value) -> {
            StatSlot stat = world.rules.stats.get(name);
            if (stat != null && (stat.lasting() || !onlyLasting) && world.restore(stat, value)) {
                restored.add(name);
            }
        });
        for (Rulebook.SliceSlot slot : world.rules.slices.values()) {
            if (saved.slices().get(slot.path()) instanceof Data data
                    && (slot.slice().lasting() || !onlyLasting)) {
                rebuild(slot.slice().start(), data).ifPresent(record -> {
                    world.slices.restore(slot, record);
                    restored.add(slot.path());
                });
            }
        }
        for (Rosters.Slot slot : world.rules.rosters.values()) {
            if (!onlyLasting
                    && saved.slices().get(slot.path()) instanceof Data data
                    && world.rosters.restore(slot, data, Snapshot::rebuild)) {
                restored.add(slot.path());
            }
        }
        saved.slices().forEach((path, table) -> {
            if (!onlyLasting && table instanceof Data data && world.rules.counters.restore(world, path, data)) {
                restored.add(path);
            }
        });
        return restored;
    }

    static Optional<Record> rebuild(Record start, Data saved) {
        Map<String, Object> components = new HashMap<>();
        Data.of(start).forEach(components::put);
        RecordShape.of(start.getClass()).parts().stream()
                .filter(RecordShape.Part::nullable)
                .forEach(part -> components.remove(part.name()));
        saved.forEach(components::put);
        try {
            return Optional.of(Data.of(components).as(start.getClass()));
        } catch (IllegalArgumentException changedShape) {
            return Optional.empty();
        }
    }

    private static Data stats(World world, Predicate<StatSlot> wanted) {
        return Data.of(world.rules.stats.values().stream()
                .filter(wanted)
                .collect(Collectors.toMap(StatSlot::name, world::plain)));
    }

    /** The slices that are no longer as they started. So a plugin that has done nothing leaves no trace. */
    private static Data slices(World world, Predicate<Slice<?>> wanted, Map<String, Record> tables) {
        Map<String, Record> slices = new HashMap<>(tables);
        world.rules.slices.values().stream()
                .filter(slot -> wanted.test(slot.slice()))
                .filter(slot -> !Data.of(world.slices.get(slot))
                        .equals(Data.of(slot.slice().start())))
                .forEach(slot -> slices.put(slot.path(), world.slices.get(slot)));
        return Data.of(slices);
    }
}
