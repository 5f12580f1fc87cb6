package dev.wayfare.core.formula;

import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a compiled formula depends on, which decides whether its result can be remembered, and what it costs. */
public final class Reads {
    private static final int MOST_ENTRIES = 500;

    private final Set<Integer> stats = new HashSet<>();
    private boolean onlyStats = true;
    private long operations = 1;
    private @Nullable Spot labour;
    private int longestRun;
    private int deepestValue;

    void stat(int slot) {
        stats.add(slot);
    }

    /** Notes that it reads something other than a stat. */
    public void other() {
        onlyStats = false;
    }

    /** Notes a run of operators, such as a + b + c. */
    void run(int length) {
        operations += length;
        longestRun = Math.max(longestRun, length);
    }

    /** Notes a value that it uses. One that is remembered is not worked out again. */
    public void add(Reads value) {
        include(value);
        operations += value.onlyStats ? 1 : value.operations;
        deepestValue = Math.max(deepestValue, value.height());
    }

    /** Notes what a part of it reads. */
    void include(Reads part) {
        onlyStats &= part.onlyStats;
        if (onlyStats) {
            stats.addAll(part.stats);
        }
        labour = labour == null ? part.labour : labour;
    }

    /** Notes that it may read any of these. With very many, a result would cost more to keep than it saves. */
    void anyOf(List<StatSlot> slots) {
        onlyStats &= slots.size() <= MOST_ENTRIES;
        if (onlyStats) {
            slots.forEach(slot -> stats.add(slot.index()));
        }
    }

    /** Notes that it works on a collection, which counts toward the limit of a step. */
    void labours(Spot spot) {
        labour = labour == null ? spot : labour;
    }

    /** Where it first does such work, or null. */
    public @Nullable Spot labour() {
        return labour;
    }

    /** The stats that decide its result, if nothing else does. */
    public Optional<Set<Integer>> onlyStats() {
        return onlyStats ? Optional.of(stats) : Optional.empty();
    }

    /** About how many operations it takes. */
    public long operations() {
        return operations;
    }

    /** About how many of those wait on one another, and so how much stack it takes. */
    public int height() {
        return longestRun + deepestValue;
    }
}
