package dev.wayfare.core.formula;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A condition that only compares stats or counters with constants. It cannot fail, and a pool can look it up. */
public sealed interface Logic {
    /** A longer one is left to its closures, so that walking one takes little stack. */
    int LONGEST = 256;

    /** Holds while a slot's number is at least {@code from} and below {@code until}. */
    record Within(int slot, double from, double until) implements Logic {}

    /** Its opposite. */
    record Not(Logic operand) implements Logic {}

    /** Both, or else either. */
    record Pair(boolean both, Logic left, Logic right, int size) implements Logic {}

    /** How many comparisons it has. */
    default int size() {
        return this instanceof Not not ? not.operand().size() : 1;
    }

    /** Whether it holds if every slot has this number. */
    default boolean holdsAt(double number) {
        if (this instanceof Pair pair) {
            return pair.left().holdsAt(number) == pair.both() ? pair.right().holdsAt(number) : !pair.both();
        }
        return this instanceof Within within
                ? number >= within.from() && number < within.until()
                : !((Not) this).operand().holdsAt(number);
    }

    /** Visits its comparisons. */
    default void visit(Consumer<Within> visitor) {
        if (this instanceof Pair pair) {
            pair.left().visit(visitor);
            pair.right().visit(visitor);
        } else if (this instanceof Not not) {
            not.operand().visit(visitor);
        } else {
            visitor.accept((Within) this);
        }
    }

    static Logic comparing(int slot, String operator, double limit) {
        double above = Math.nextUp(limit);
        return switch (operator) {
            case ">=" -> new Within(slot, limit, Double.POSITIVE_INFINITY);
            case ">" -> new Within(slot, above, Double.POSITIVE_INFINITY);
            case "<" -> new Within(slot, Double.NEGATIVE_INFINITY, limit);
            case "<=" -> new Within(slot, Double.NEGATIVE_INFINITY, above);
            case "==" -> new Within(slot, limit, above);
            default -> new Not(new Within(slot, limit, above));
        };
    }

    static @Nullable Logic not(@Nullable Logic operand) {
        return operand == null ? null : operand instanceof Not not ? not.operand() : new Not(operand);
    }

    static @Nullable Logic pair(boolean both, @Nullable Logic left, @Nullable Logic right) {
        return left == null || right == null || left.size() + right.size() > LONGEST
                ? null
                : new Pair(both, left, right, left.size() + right.size());
    }
}
