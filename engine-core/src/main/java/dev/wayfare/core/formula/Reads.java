package dev.wayfare.core.formula;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What a compiled formula depends on, which decides whether its result can be remembered, and what it costs. */
public final class Reads {
    private final Set<Integer> stats = new HashSet<>();
    private boolean onlyStats = true;
    private long operations = 1;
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
        stats.addAll(value.stats);
        onlyStats &= value.onlyStats;
        operations += value.onlyStats ? 1 : value.operations;
        deepestValue = Math.max(deepestValue, value.height());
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
