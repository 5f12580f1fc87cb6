package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Watch;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.world.World;
import java.util.Arrays;
import java.util.List;

/** The {@link Watch} of a plugin. It scans the results that a world remembers, and touches no condition. */
final class MemoWatch implements Watch {
    private final List<Condition> conditions;
    private final int[] results;

    MemoWatch(List<Condition> conditions) {
        this.conditions = List.copyOf(conditions);
        results = new int[conditions.size()];
        Arrays.fill(results, -1);
    }

    /** Call it once the formulas have their places among the results. */
    void seal() {
        Arrays.setAll(results, i -> conditions.get(i) instanceof Memo memo ? memo.index() : -1);
    }

    @Override
    public int next(WorldView view, int from) {
        World world = (World) view;
        // A probe counts each time that its condition is asked.
        boolean probed = world.probe != null;
        double[] known = world.results;
        for (int i = from; i < results.length; i++) {
            if (probed || results[i] < 0 || known[results[i]] != 0) {
                return i;
            }
        }
        return -1;
    }
}
