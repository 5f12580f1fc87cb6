package dev.wayfare.core.tools;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.core.content.LinkedCondition;
import dev.wayfare.core.formula.Clause;
import dev.wayfare.core.world.Probe;
import dev.wayfare.core.world.World;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** Watches one entry's condition, and tells which of its clauses held each time that a game considered it. */
final class ClauseProbe implements Probe {
    private final LinkedCondition condition;
    private final List<Clause> clauses;
    private final Consumer<BitSet> listener;
    private long step = -1;

    ClauseProbe(LinkedCondition condition, Consumer<BitSet> listener) {
        this.condition = condition;
        this.listener = listener;
        clauses = condition.clauses();
    }

    @Override
    public Condition condition() {
        return condition;
    }

    /** A plugin may draw from a pool again when the first draw gives nothing. That is one asking, not two. */
    @Override
    public void drawnFrom(World world) {
        if (step != world.ticks + world.inputs) {
            step = world.ticks + world.inputs;
            asked(world, Data.EMPTY);
        }
    }

    @Override
    public void asked(World world, Data given) {
        BitSet held = new BitSet();
        int asking = world.mod;
        for (int i = 0; i < clauses.size(); i++) {
            try {
                held.set(i, clauses.get(i).test().of(world, given));
            } catch (RuntimeException guardedByAnEarlierClause) {
                world.mod = asking;
            }
        }
        listener.accept(held);
    }
}
