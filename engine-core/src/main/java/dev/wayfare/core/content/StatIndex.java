package dev.wayfare.core.content;

import dev.wayfare.core.formula.Logic;
import dev.wayfare.core.world.World;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** For one stat, which of a pool's entries each stretch of its values leaves possible, as bit sets. */
final class StatIndex {
    /** More stretches than this would make the memory grow with the square of the entries. */
    private static final int MOST_CUTS = 511;

    private static final int WHOLE = 512;
    private static final int LOWEST_WHOLE = -128;

    private final int slot;
    private final double[] cuts;
    private final long[][] possible;

    /** The same sets for the commonest values, since a processor cannot foresee the turns of a search. */
    private final long[][] atWhole = new long[WHOLE][];

    /** {@code asked} is what each entry asks of this stat alone, by its place in the pool. */
    StatIndex(int slot, Map<Integer, List<Logic>> asked, int words) {
        this.slot = slot;
        double[] all = ends(asked.values().stream().flatMap(List::stream).toList());
        int stride = all.length / (MOST_CUTS + 1) + 1;
        cuts = IntStream.range(0, all.length / stride)
                .mapToDouble(i -> all[i * stride])
                .toArray();

        // At first a bit says that its entry changes here, between being possible and not.
        possible = new long[cuts.length + 2][words];
        Arrays.fill(possible[0], -1L);
        asked.forEach(this::markGaps);
        for (int stretch = 1; stretch <= cuts.length; stretch++) {
            for (int word = 0; word < words; word++) {
                possible[stretch][word] ^= possible[stretch - 1][word];
            }
        }
        Arrays.setAll(atWhole, i -> possible[stretch(LOWEST_WHOLE + i)]);
    }

    /** The numbers at which some clauses may change their minds, in order. */
    private static double[] ends(List<Logic> clauses) {
        SortedSet<Double> ends = new TreeSet<>();
        clauses.forEach(
                clause -> clause.visit(within -> Collections.addAll(ends, within.from() + 0.0, within.until() + 0.0)));
        return ends.stream().mapToDouble(end -> end).filter(Double::isFinite).toArray();
    }

    /** Marks the stretches that lie wholly where an entry's clauses fail. */
    private void markGaps(int entry, List<Logic> clauses) {
        double[] ends = ends(clauses);
        for (int i = 0; i <= ends.length; i++) {
            double from = i == 0 ? -Double.MAX_VALUE : ends[i - 1];
            int first = i == 0 ? 0 : stretch(Math.nextDown(from)) + 1;
            int after = i == ends.length ? cuts.length + 1 : stretch(ends[i]);
            if (first < after && !holdAt(clauses, from)) {
                possible[first][entry >> 6] ^= 1L << entry;
                possible[after][entry >> 6] ^= 1L << entry;
            }
        }
    }

    private static boolean holdAt(List<Logic> clauses, double number) {
        for (Logic clause : clauses) {
            if (!clause.holdsAt(number)) {
                return false;
            }
        }
        return true;
    }

    /** Whether some clauses are sure to hold wherever this leaves their entry possible. */
    boolean decides(List<Logic> clauses) {
        return Arrays.stream(ends(clauses)).allMatch(end -> Arrays.binarySearch(cuts, end) >= 0);
    }

    long[] possible(World world) {
        double number = world.number(slot);
        int whole = (int) number;
        return whole == number && whole >= LOWEST_WHOLE && whole < LOWEST_WHOLE + WHOLE
                ? atWhole[whole - LOWEST_WHOLE]
                : possible[stretch(number)];
    }

    /** How many cuts are at or below a number. */
    private int stretch(double number) {
        int low = 0;
        for (int high = cuts.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (cuts[middle] <= number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
