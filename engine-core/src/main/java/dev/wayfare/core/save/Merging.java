package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Slice;
import dev.wayfare.core.world.Merge;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Joins the lasting state of two worlds, so that nothing which either has earned is lost. */
public final class Merging {
    private Merging() {}

    /** Gives {@code theirs} what {@code ours} has made of {@code before}. */
    public static void into(World theirs, World before, World ours) {
        for (StatSlot stat : theirs.rules.stats.values()) {
            Merge merge = stat.merge();
            if (merge != null && stat.wording != null) {
                theirs.restore(stat, (ours.plain(stat).equals(before.plain(stat)) ? theirs : ours).plain(stat));
            } else if (merge != null) {
                theirs.restore(stat, merge.of(before.get(stat), ours.get(stat), theirs.get(stat)));
            }
        }
        for (Rulebook.SliceSlot slot : theirs.rules.slices.values()) {
            if (slot.slice().lasting()) {
                theirs.slices.restore(
                        slot,
                        slice(
                                theirs.rules,
                                slot,
                                before.slices.get(slot),
                                ours.slices.get(slot),
                                theirs.slices.get(slot)));
            }
        }
        if (!ours.dormant.names().isEmpty()) {
            theirs.dormant = (Data) plain(null, ours.dormant, theirs.dormant);
        }
    }

    /** The most that two worlds may both have grown from. Merging from there gains what either has, and doubles nothing. */
    public static World common(World ours, World theirs) {
        World common = new World(ours.rules, 0);
        for (StatSlot stat : ours.rules.stats.values()) {
            Merge merge = stat.merge();
            if (stat.wording != null) {
                common.restore(stat, ours.plain(stat));
            } else if (merge != null) {
                common.restore(stat, merge.common(ours.get(stat), theirs.get(stat)));
            }
        }
        for (Rulebook.SliceSlot slot : ours.rules.slices.values()) {
            Data shared = (Data) shared(Data.of(ours.slices.get(slot)), Data.of(theirs.slices.get(slot)));
            Snapshot.rebuild(slot.slice().start(), shared).ifPresent(record -> common.slices.restore(slot, record));
        }
        return common;
    }

    private static Record slice(Rulebook rules, Rulebook.SliceSlot slot, Record before, Record ours, Record theirs) {
        Slice.Merge<Record> merge = rules.merges.get(slot.slice());
        if (Data.of(ours).equals(Data.of(before))) {
            return theirs;
        } else if (merge != null) {
            String mod = rules.mods.get(slot.mod());
            try {
                return Data.of(rules.calls.into(mod, () -> merge.apply(before, ours, theirs)))
                        .as(ours.getClass());
            } catch (RuntimeException | LinkageError | StackOverflowError e) {
                LoggerFactory.getLogger(Merging.class).warn("The mod {} failed to merge {}", mod, slot.path(), e);
            }
        }
        return Snapshot.rebuild(slot.slice().start(), (Data) plain(Data.of(before), Data.of(ours), Data.of(theirs)))
                .orElse(ours);
    }

    private static Object plain(@Nullable Object before, Object ours, Object theirs) {
        if (ours.equals(before) || theirs.equals(before)) {
            return ours.equals(before) ? theirs : ours;
        } else if (ours instanceof Double a && theirs instanceof Double b) {
            return Math.max(a, b);
        } else if (ours instanceof Boolean a && theirs instanceof Boolean b) {
            return a || b;
        } else if (ours instanceof Data a && theirs instanceof Data b) {
            return members(before instanceof Data old ? old : Data.EMPTY, a, b);
        } else if (ours instanceof List<?> a && theirs instanceof List<?> b) {
            return items(before instanceof List<?> old ? old : List.of(), a, b);
        }
        return ours;
    }

    private static Data members(Data before, Data ours, Data theirs) {
        Map<String, Object> merged = new HashMap<>();
        theirs.forEach((name, value) -> {
            if (ours.get(name) != null || !value.equals(before.get(name))) {
                merged.put(name, value);
            }
        });
        ours.forEach((name, value) -> {
            Object other = theirs.get(name);
            if (other != null || !value.equals(before.get(name))) {
                merged.put(name, other == null ? value : plain(before.get(name), value, other));
            }
        });
        return Data.of(merged);
    }

    private static List<?> items(List<?> before, List<?> ours, List<?> theirs) {
        if (arePlaces(ours, theirs)) {
            return IntStream.range(0, ours.size())
                    .mapToObj(i -> plain(i < before.size() ? before.get(i) : null, ours.get(i), theirs.get(i)))
                    .toList();
        }
        List<Object> merged = new ArrayList<>(theirs);
        merged.removeIf(item -> before.contains(item) && !ours.contains(item));
        ours.stream()
                .filter(item -> !before.contains(item) && !theirs.contains(item))
                .forEach(merged::add);
        return merged;
    }

    /** Whether two lists look like tables, with a number or a flag for each level, say, rather than like collections. */
    private static boolean arePlaces(List<?> ours, List<?> theirs) {
        return ours.size() == theirs.size()
                && ours.stream().allMatch(item -> item instanceof Double || item instanceof Boolean);
    }

    private static Object shared(Object ours, Object theirs) {
        if (ours instanceof Double a && theirs instanceof Double b) {
            return Math.min(a, b);
        } else if (ours instanceof Boolean a && theirs instanceof Boolean b) {
            return a && b;
        } else if (ours instanceof Data a && theirs instanceof Data b) {
            Map<String, Object> both = new HashMap<>();
            a.forEach((name, value) ->
                    Optional.ofNullable(b.get(name)).ifPresent(other -> both.put(name, shared(value, other))));
            return Data.of(both);
        } else if (ours instanceof List<?> a && theirs instanceof List<?> b) {
            return arePlaces(a, b)
                    ? IntStream.range(0, a.size())
                            .mapToObj(i -> shared(a.get(i), b.get(i)))
                            .toList()
                    : a.stream().filter(b::contains).toList();
        }
        return ours;
    }
}
