package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.core.world.World;
import java.util.BitSet;
import java.util.function.Consumer;

/** Watches one entry's condition, and tells which of its clauses held each time that a game asked it. */
public final class Probe {
    final LinkedCondition condition;
    private final Consumer<BitSet> listener;
    private long step = -1;

    Probe(LinkedCondition condition, Consumer<BitSet> listener) {
        this.condition = condition;
        this.listener = listener;
    }

    /** A plugin may draw from a pool again when the first draw gives nothing. That is one asking, not two. */
    void sampleOnceInStep(World world) {
        if (step != world.ticks + world.inputs) {
            step = world.ticks + world.inputs;
            sample(world, Data.EMPTY);
        }
    }

    void sample(World world, Data given) {
        BitSet held = new BitSet();
        int asking = world.mod;
        for (int i = 0; i < condition.clauses.length; i++) {
            try {
                held.set(i, condition.clauses[i].test().of(world, given));
            } catch (RuntimeException guardedByAnEarlierClause) {
                world.mod = asking;
            }
        }
        listener.accept(held);
    }
}
