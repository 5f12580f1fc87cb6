package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A formula's result, kept until a stat that it reads changes. Most ticks change nothing that most formulas read, and
 * this lets them answer without calling a closure at all.
 */
final class Memo {
    /** Stands in until the engine is built. It belongs to no engine, so every use of it is refused. */
    static final Memo UNLINKED = new Memo();

    private final Code.Num code;
    private final double constant;
    private final int index;
    private final @Nullable Rulebook rules;

    private Memo() {
        code = (world, given) -> 0;
        constant = Double.NaN;
        index = -1;
        rules = null;
    }

    Memo(Code compiled, Reads reads, Rulebook rules) {
        this.rules = rules;
        code = compiled.number();
        Object fixed = compiled.constant();
        constant = fixed instanceof Double number ? number : fixed == null ? Double.NaN : fixed.equals(true) ? 1 : 0;
        index = fixed == null && reads.onlyStats().isPresent() ? rules.remembered.size() : -1;
        if (index >= 0) {
            rules.remembered.add(
                    reads.onlyStats().get().stream().mapToInt(Integer::intValue).toArray());
        }
    }

    double of(World world, Data given) {
        if (world.rules != rules) {
            throw new Breach("used a formula of another engine. Give each engine a plugin object of its own");
        }
        if (index < 0) {
            return Double.isNaN(constant) ? code.of(world, given) : constant;
        }
        double[] results = world.results();
        double result = results[index];
        if (Double.isNaN(result)) {
            result = code.of(world, given);
            results[index] = result;
        }
        return result;
    }
}
