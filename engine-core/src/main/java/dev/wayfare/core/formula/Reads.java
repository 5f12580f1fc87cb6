package dev.wayfare.core.formula;

import java.util.BitSet;
import java.util.Optional;

/** What a compiled formula depends on, which decides whether its result can be remembered. */
public final class Reads {
    private final BitSet stats = new BitSet();
    private boolean onlyStats = true;

    void stat(int slot) {
        stats.set(slot);
    }

    /** Notes that it reads something other than a stat. */
    public void other() {
        onlyStats = false;
    }

    public void addAll(Reads more) {
        stats.or(more.stats);
        onlyStats &= more.onlyStats;
    }

    /** The stats that decide its result, if nothing else does. */
    public Optional<BitSet> onlyStats() {
        return onlyStats ? Optional.of(stats) : Optional.empty();
    }
}
