package dev.wayfare.core.formula;

import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the parts of a condition that {@code &&} joins.
 *
 * @param bound set if it only compares a stat with a constant, which lets a pool look it up instead of testing it
 */
public record Clause(Code.Test test, @Nullable Bound bound) {
    /** Holds while a stat is at least {@code from} and below {@code until}. */
    public record Bound(int slot, double from, double until) {}

    private static final double INFINITY = Double.POSITIVE_INFINITY;

    /** A condition's clauses, in the order written. */
    public static List<Syntax> split(Syntax condition) {
        List<Syntax> clauses = new ArrayList<>();
        Deque<Syntax> parts = new ArrayDeque<>(List.of(condition));
        while (!parts.isEmpty()) {
            Syntax part = parts.pop();
            if (part instanceof Syntax.Binary both && both.operator().equals("&&")) {
                parts.push(both.right());
                parts.push(both.left());
            } else {
                clauses.add(part);
            }
        }
        return clauses;
    }

    /** Compiles one clause, or throws a {@link Mistake}. */
    public static Clause compile(Syntax syntax, Compiler compiler) {
        return new Clause(compiler.expect(Type.FLAG, syntax).test(), bound(syntax, compiler));
    }

    private static @Nullable Bound bound(Syntax syntax, Compiler compiler) {
        if (syntax instanceof Syntax.Unary not) {
            return within(not.operand(), 0, 1, compiler);
        }
        if (!(syntax instanceof Syntax.Binary compared)) {
            return within(syntax, 1, INFINITY, compiler);
        }
        if (!(compared.right() instanceof Syntax.Literal literal && literal.value() instanceof Double limit)) {
            return null;
        }
        return switch (compared.operator()) {
            case ">=" -> within(compared.left(), limit, INFINITY, compiler);
            case ">" -> within(compared.left(), Math.nextUp(limit), INFINITY, compiler);
            case "<" -> within(compared.left(), -INFINITY, limit, compiler);
            case "<=" -> within(compared.left(), -INFINITY, Math.nextUp(limit), compiler);
            case "==" -> within(compared.left(), limit, Math.nextUp(limit), compiler);
            default -> null;
        };
    }

    private static @Nullable Bound within(Syntax subject, double from, double until, Compiler compiler) {
        StatSlot stat = subject instanceof Syntax.Name name && compiler.scope.use(name.path()) == null
                ? compiler.symbols.rules().stats.get(name.path())
                : null;
        return stat == null ? null : new Bound(stat.index(), from, until);
    }
}
