package dev.wayfare.core.world;

import java.util.Arrays;

/** A world's stats, the results remembered from them, and a journal of this step's writes. */
final class Numbers {
    final double[] stats;

    /** NaN marks a result that must be computed again. No real result is NaN. */
    final double[] results;

    private final int[][] dependents;
    private int[] writtenSlots = new int[16];
    private double[] overwritten = new double[16];
    private int writes;

    Numbers(Rulebook rules, double[] start) {
        stats = start.clone();
        results = new double[rules.remembered.size()];
        dependents = rules.dependents;
        Arrays.fill(results, Double.NaN);
    }

    void write(int slot, double number) {
        double old = stats[slot];
        if (old == number) {
            return;
        }
        if (writes == writtenSlots.length) {
            writtenSlots = Arrays.copyOf(writtenSlots, 2 * writes);
            overwritten = Arrays.copyOf(overwritten, 2 * writes);
        }
        writtenSlots[writes] = slot;
        overwritten[writes++] = old;
        stats[slot] = number;
        for (int result : dependents[slot]) {
            results[result] = Double.NaN;
        }
    }

    void begin() {
        writes = 0;
    }

    void undo() {
        while (writes > 0) {
            writes--;
            stats[writtenSlots[writes]] = overwritten[writes];
        }
        Arrays.fill(results, Double.NaN);
    }
}
