package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Logic;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A formula's result, kept until a stat that it reads changes. Most ticks change nothing that most formulas read, and
 * this lets them answer without calling a closure at all.
 */
class Memo {
    /** Whether its result never changes. It is then {@link #constant}. */
    boolean isConstant;

    double constant;

    private Code.Num code = (world, given) -> 0;
    private int @Nullable [] stats;

    /** In place of its code, if it only compares stats with constants. */
    private @Nullable Branches branches;

    private int start;

    /** Set if it works on a collection. What that cost is then kept in the next place, and is charged at each use. */
    private @Nullable Spot labour;

    /** In place of its code, if it is long and reads one stat. */
    private @Nullable ResultTable table;

    /** Its place among a world's results, or -1 if it is not kept. */
    private int index = -1;

    /** Null until the engine is built, so that any use before then is refused. */
    private @Nullable Rulebook rules;

    /** Takes its code and what that reads. Says whether it will keep its result. */
    final boolean link(Rulebook book, Code compiled, Reads reads, boolean keeping) {
        rules = book;
        code = compiled.number();
        Object fixed = compiled.constant();
        isConstant = fixed != null;
        if (fixed != null) {
            constant = fixed instanceof Double number ? number : fixed.equals(true) ? 1 : 0;
        } else if (keeping && reads.onlyStats().isPresent()) {
            stats = reads.onlyStats().get().stream().mapToInt(Integer::intValue).toArray();
        }
        labour = reads.labour();
        Logic logic = compiled.logic();
        branches = logic == null ? null : new Branches(logic.size());
        if (branches != null && logic != null) {
            start = branches.add(logic, Branches.HOLDS);
        }
        table = branches == null && fixed == null && labour == null ? ResultTable.of(reads, code) : null;
        return stats != null;
    }

    /** Has it worked out at every use. A write must forget each result that it spoils, so keeping one has a cost. */
    final void neverKeep() {
        stats = null;
    }

    /** Takes a place among the results that each world keeps. */
    final void seal(Rulebook sealed) {
        if (stats != null) {
            index = sealed.remembered.size();
            sealed.remembered.add(stats);
            if (labour != null) {
                sealed.remembered.add(new int[0]);
            }
        }
    }

    /** Its place among a world's results, or -1 if it must be asked each time. */
    final int index() {
        return labour == null ? index : -1;
    }

    final double of(World world, Data given) {
        if (isConstant) {
            return constant;
        }
        if (world.rules != rules) {
            throw new Breach("used a formula of another engine. Give each engine a plugin object of its own");
        }
        if (index < 0) {
            return work(world, given);
        }
        double result = world.results[index];
        if (labour != null) {
            return charged(world, given, labour);
        }
        return Double.isNaN(result) ? compute(world, given) : result;
    }

    /** As {@link #of}, for a plugin or a tool. Between steps nothing would catch a mistake, so it becomes a problem. */
    final double asked(World world, Data given) {
        try {
            return of(world, given);
        } catch (Mistake mistake) {
            throw world.isBusy() ? mistake : new ProblemException(mistake.problem());
        }
    }

    private double compute(World world, Data given) {
        double result = work(world, given);
        world.remember(index, result, requireNonNull(stats));
        return result;
    }

    private double work(World world, Data given) {
        if (branches != null) {
            return branches.holds(start, world) ? 1 : 0;
        }
        return table != null ? table.of(world, given) : code.of(world, given);
    }

    /** A step meets the limit on work at the same point whatever is remembered, or a save would not play on alike. */
    private double charged(World world, Data given, Spot spot) {
        double[] results = world.results;
        if (!Double.isNaN(results[index])) {
            if (world.isBusy()) {
                world.spend((int) results[index + 1], spot);
            }
            return results[index];
        }
        return world.labour(0, 0, spot, () -> {
            int before = world.spent();
            double result = compute(world, given);
            results[index + 1] = world.spent() - before;
            return result;
        });
    }
}
