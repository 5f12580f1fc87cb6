package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.world.World;
import org.jspecify.annotations.Nullable;

/** The results of a formula that reads one stat, for that stat's small whole values. All games of an engine share it. */
final class ResultTable {
    private static final int SIZE = 128;

    /** A shorter formula costs no more than looking it up. */
    private static final int FEWEST_OPERATIONS = 4;

    private final int slot;
    private final Code.Num code;

    private final double[] results = new double[SIZE];

    /** A bit for each result. Threads may find one at once, which does no harm, as they find the same. */
    private volatile long knownLow;

    private volatile long knownHigh;

    private ResultTable(int slot, Code.Num code) {
        this.slot = slot;
        this.code = code;
    }

    /** One for a formula that is worth it, or null. */
    static @Nullable ResultTable of(Reads reads, Code.Num code) {
        return reads.onlyStats()
                .filter(stats -> stats.size() == 1 && reads.operations() >= FEWEST_OPERATIONS)
                .map(stats -> new ResultTable(stats.iterator().next(), code))
                .orElse(null);
    }

    double of(World world, Data given) {
        double number = world.number(slot);
        int place = (int) number;
        // A formula that reads only stats may still read ending().
        if (place != number || place < 0 || place >= SIZE || world.ending != null) {
            return code.of(world, given);
        }
        if (((place < Long.SIZE ? knownLow : knownHigh) >>> place & 1) == 0) {
            keep(place, code.of(world, given));
        }
        return results[place];
    }

    private synchronized void keep(int place, double result) {
        results[place] = result;
        if (place < Long.SIZE) {
            knownLow |= 1L << place;
        } else {
            knownHigh |= 1L << place;
        }
    }
}
