package dev.wayfare.core.world;

import java.util.Arrays;
import java.util.function.Consumer;

/** A world's stats, the results remembered from them, and a journal of this step's writes. */
final class Numbers {
    final double[] stats;

    /** NaN marks a result that must be computed again. No real result is NaN. */
    final double[] results;

    /** For each stat, whether any result has been computed from it since it was last written. */
    private final boolean[] read;

    /** For each write, its slot and the bits of the number that it replaced. */
    private long[] journal = new long[32];

    private int length;

    /** How long the journals of all earlier steps were. */
    private long forgotten;

    Numbers(Rulebook rules, double[] start) {
        stats = start.clone();
        read = new boolean[start.length];
        results = new double[rules.remembered.size()];
        Arrays.fill(results, Double.NaN);
    }

    /** Takes what another with the same stats has remembered. */
    void learnFrom(Numbers other) {
        System.arraycopy(other.results, 0, results, 0, results.length);
        System.arraycopy(other.read, 0, read, 0, read.length);
    }

    void write(StatSlot stat, double number) {
        int slot = stat.index();
        double old = stats[slot];
        if (old == number) {
            return;
        }
        int at = length;
        if (at + 1 >= journal.length) {
            journal = Arrays.copyOf(journal, 2 * at);
        }
        journal[at] = slot;
        journal[at + 1] = Double.doubleToRawLongBits(old);
        length = at + 2;
        stats[slot] = number;
        if (stat.readers != null && read[slot]) {
            read[slot] = false;
            for (int result : stat.readers) {
                results[result] = Double.NaN;
            }
        }
    }

    void remember(int index, double result, int[] from) {
        for (int slot : from) {
            read[slot] = true;
        }
        results[index] = result;
    }

    /** A count that rises with each write. */
    long writes() {
        return forgotten + length;
    }

    /** See {@link World#writtenSince}. */
    boolean writtenSince(long writes, StatSlot[] slots, Consumer<StatSlot> visitor) {
        if (writes < forgotten) {
            return false;
        }
        for (int at = 0; at < length; at += 2) {
            visitor.accept(slots[(int) journal[at]]);
        }
        return true;
    }

    void begin() {
        forgotten += length;
        length = 0;
    }

    void undo() {
        for (; length > 0; length -= 2) {
            stats[(int) journal[length - 2]] = Double.longBitsToDouble(journal[length - 1]);
        }
        Arrays.fill(results, Double.NaN);
    }
}
