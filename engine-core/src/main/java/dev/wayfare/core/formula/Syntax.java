package dev.wayfare.core.formula;

import java.util.List;
import org.jspecify.annotations.Nullable;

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

    record Assign(Syntax stat, String operator, Syntax value, int start, int end) implements Syntax {}

    record Let(Name name, Syntax value, int start, int end) implements Syntax {}

    record If(Syntax test, Syntax effect, int start, int end) implements Syntax {}

    /** {@code CALL or EFFECT}: the call if there is such a verb, and otherwise the effect. */
    record Fallback(Call call, Syntax otherwise, int start, int end) implements Syntax {}

    /** One step from an entry: {@code SUBJECT.NAME}. */
    record Member(Syntax subject, Name name, int start, int end) implements Syntax {}

    /** An entry by its id: {@code COLLECTION[KEY]}. */
    record Index(Name collection, Syntax key, int start, int end) implements Syntax {}

    /** What may stand after {@code in}: {@code [A, B]}. */
    record Items(List<Syntax> items, int start, int end) implements Syntax {}

    /** {@code NAME in SOURCE where TEST}. */
    record Range(Name name, Syntax source, @Nullable Syntax where, int start, int end) implements Syntax {}

    /** {@code FUNCTION(RANGE: BODY)}. */
    record Aggregate(String function, Range range, @Nullable Syntax body, int start, int end) implements Syntax {}

    record Each(Range range, Syntax effect, int start, int end) implements Syntax {}

    /** An argument of {@code emit} or {@code open}: {@code NAME = VALUE}. */
    record Named(Name name, Syntax value, int start, int end) implements Syntax {}
}
