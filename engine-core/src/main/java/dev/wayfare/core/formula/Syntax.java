package dev.wayfare.core.formula;

import java.util.List;

/** A parsed formula or effect. Each part knows the characters that it spans. */
public sealed interface Syntax {
    int start();

    int end();

    /** A Double, a Boolean or a quoted id. */
    record Literal(Object value, int start, int end) implements Syntax {}

    /** A name, with any dots in it. */
    record Name(String path, int start, int end) implements Syntax {}

    record Unary(String operator, Syntax operand, int start, int end) implements Syntax {}

    record Binary(String operator, Syntax left, Syntax right, int start, int end) implements Syntax {}

    record Ternary(Syntax test, Syntax then, Syntax otherwise, int start, int end) implements Syntax {}

    /** A function in a formula, or a verb as an effect. */
    record Call(Name name, List<Syntax> arguments, int start, int end) implements Syntax {}

    record Assign(Name stat, String operator, Syntax value, int start, int end) implements Syntax {}

    record Let(Name name, Syntax value, int start, int end) implements Syntax {}

    record If(Syntax test, Syntax effect, int start, int end) implements Syntax {}
}
