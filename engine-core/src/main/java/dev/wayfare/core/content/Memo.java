package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;

/**
 * A formula's result, kept until a stat that it reads changes. Most ticks change nothing that most formulas read, and
 * this lets them answer without calling a closure at all.
 */
final class Memo {
    /** Stands in until the engine is built. */
    static final Memo UNLINKED = new Memo();

    private final Code.Num code;
    private final double constant;
    private final int index;

    private Memo() {
        code = (world, given) -> {
            throw new IllegalStateException("formulas work only once the engine is built");
        };
        constant = Double.NaN;
        index = -1;
    }

    Memo(Code compiled, Reads reads, Rulebook rules) {
        code = compiled.number();
        Object fixed = compiled.constant();
        constant = fixed instanceof Double number ? number : fixed == null ? Double.NaN : fixed.equals(true) ? 1 : 0;
        index = fixed == null && reads.onlyStats().isPresent() ? rules.remembered.size() : -1;
        if (index >= 0) {
            rules.remembered.add(reads.onlyStats().get());
        }
    }

    double of(World world, Data given) {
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
