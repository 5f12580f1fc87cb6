package dev.wayfare.core.formula;

import dev.wayfare.core.json.Mistake;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the parts of a condition that {@code &&} joins.
 *
 * @param logic set if it only compares stats with constants, which lets a pool look it up instead of testing it
 */
public record Clause(Code.Test test, @Nullable Logic logic) {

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
        Code code = compiler.expect(Type.FLAG, syntax);
        return new Clause(code.test(), code.logic());
    }
}
