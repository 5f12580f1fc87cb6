package dev.wayfare.plugins.yarn.script;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parsed expression. Each operator has one spelling here. */
sealed interface Expression {
    At at();

    /** A Double, a Boolean or a String. */
    record Literal(Object value, At at) implements Expression {}

    /** {@code name} is as the engine's formulas spell it, with any dots. */
    record Variable(String name, At at) implements Expression {}

    /** {@code TYPE.NAME}, or {@code .NAME}. */
    record Case(@Nullable At type, At name, At at) implements Expression {}

    record Unary(String operator, Expression operand, At at) implements Expression {}

    record Binary(String operator, Expression left, Expression right, At at) implements Expression {}

    record Call(At name, List<Expression> arguments, At at) implements Expression {}

    /** What only the engine's formulas can say, such as {@code count(c in crew)}. */
    record Foreign(At at) implements Expression {}

    /** This and everything within it. */
    default Stream<Expression> parts() {
        List<Expression> within = this instanceof Unary unary
                ? List.of(unary.operand())
                : this instanceof Binary binary
                        ? List.of(binary.left(), binary.right())
                        : this instanceof Call call ? call.arguments() : List.of();
        return Stream.concat(Stream.of(this), within.stream().flatMap(Expression::parts));
    }
}
