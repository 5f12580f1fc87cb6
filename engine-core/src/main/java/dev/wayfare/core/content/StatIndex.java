package dev.wayfare.core.content;

import dev.wayfare.core.formula.Clause;
import dev.wayfare.core.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** For one stat, which of a pool's entries each stretch of its values leaves possible, as bit sets. */
final class StatIndex {
    /** More stretches than this would make the memory grow with the square of the entries. */
    private static final int MOST_CUTS = 127;

    /** A clause of the entry at that place in the pool. */
    record Use(int entry, Clause.Bound bound) {}

    private final int slot;
    private final double[] cuts;
    private final long[][] possible;

    StatIndex(int slot, List<Use> uses, int words) {
        this.slot = slot;
        double[] all = uses.stream()
                .flatMapToDouble(
                        use -> DoubleStream.of(use.bound().from(), use.bound().until()))
                .filter(Double::isFinite)
                .sorted()
                .distinct()
                .toArray();
        int stride = all.length / (MOST_CUTS + 1) + 1;
        cuts = IntStream.range(0, all.length / stride)
                .mapToDouble(i -> all[i * stride])
                .toArray();
        possible = new long[cuts.length + 1][words];
        for (int stretch = 0; stretch <= cuts.length; stretch++) {
            double from = stretch == 0 ? Double.NEGATIVE_INFINITY : cuts[stretch - 1];
            double until = stretch == cuts.length ? Double.POSITIVE_INFINITY : cuts[stretch];
            Arrays.fill(possible[stretch], -1L);
            for (Use use : uses) {
                if (until <= use.bound().from() || from >= use.bound().until()) {
                    possible[stretch][use.entry() >> 6] &= ~(1L << use.entry());
                }
            }
        }
    }

    /** Whether a clause is sure to hold wherever this leaves its entry possible. */
    boolean decides(Clause.Bound bound) {
        return DoubleStream.of(bound.from(), bound.until())
                .allMatch(end -> Double.isInfinite(end) || Arrays.binarySearch(cuts, end) >= 0);
    }

    long[] possible(World world) {
        double number = world.number(slot);
        int low = 0;
        for (int high = cuts.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (cuts[middle] <= number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return possible[low];
    }
}
