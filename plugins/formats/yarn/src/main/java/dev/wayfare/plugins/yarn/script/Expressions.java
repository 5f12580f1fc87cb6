package dev.wayfare.plugins.yarn.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses one expression by recursive descent, or throws a {@link Slip}. */
final class Expressions {
    private static final int NESTING = 32;
    private static final int OPERATORS = 200;

    /** From the loosest to the tightest. Each operator is followed by its other spellings. */
    private static final String[][][] LEVELS = {
        {{"&&", "and"}, {"||", "or"}, {"^", "xor"}},
        {{"==", "is", "eq"}, {"!=", "neq"}},
        {{"<=", "lte"}, {">=", "gte"}, {"<", "lt"}, {">", "gt"}},
        {{"+"}, {"-"}},
        {{"*"}, {"/"}, {"%"}}
    };

    private static final Set<String> OVER_ENTRIES = Set.of("count", "any", "all", "sum", "best", "pick");
    private static final Set<String> KEYWORDS = Set.of("and", "or", "not", "true", "false", "if", "let");

    private final Cursor cursor;
    private int depth;
    private int operators;

    private Expressions(Cursor cursor) {
        this.cursor = cursor;
    }

    static Expression parse(Cursor cursor) {
        return new Expressions(cursor).binary(0);
    }

    static Expression.Variable variable(Cursor cursor) {
        cursor.skipSpaces();
        int start = cursor.at;
        if (!cursor.skip("$")) {
            throw cursor.expected("a variable, such as $name");
        }
        StringBuilder name =
                new StringBuilder(spelt(cursor.name("a name after the $").text()));
        while (cursor.sees(".")) {
            cursor.at++;
            name.append('.').append(cursor.name("the name of a field").text());
        }
        return new Expression.Variable(name.toString(), cursor.since(start));
    }

    /** Yarn allows more names than formulas do. */
    private static String spelt(String name) {
        StringBuilder spelt = new StringBuilder(KEYWORDS.contains(name.toLowerCase(Locale.ROOT)) ? "_" : "");
        name.codePoints()
                .forEach(c -> spelt.append(
                        c == '_' || Character.isLetterOrDigit(c) || Cursor.isMark(c)
                                ? Character.toString(c)
                                : "_" + Integer.toHexString(c) + "_"));
        return spelt.toString();
    }

    private Expression binary(int level) {
        if (level == LEVELS.length) {
            return unary();
        }
        Expression left = binary(level + 1);
        for (String operator = operator(level); operator != null; operator = operator(level)) {
            Expression right = binary(level + 1);
            left = new Expression.Binary(operator, left, right, left.at().to(right.at()));
            if (++operators > OPERATORS) {
                throw right.at()
                        .slip("an expression has at most " + OPERATORS + " operators. Split it into smart variables");
            }
        }
        return left;
    }

    private @Nullable String operator(int level) {
        if (cursor.isDone() || cursor.sees(">>") || cursor.sees("}")) {
            return null;
        }
        for (String[] spellings : LEVELS[level]) {
            for (String spelling : spellings) {
                if (Character.isLetter(spelling.charAt(0)) ? cursor.skipWord(spelling) : cursor.skip(spelling)) {
                    return spellings[0];
                }
            }
        }
        return null;
    }

    private Expression unary() {
        cursor.skipSpaces();
        int start = cursor.at;
        if (++depth > NESTING) {
            throw cursor.rest().slip("this is nested more than " + NESTING + " deep, which is the limit");
        }
        Expression parsed;
        if (cursor.skip("-")) {
            Expression operand = unary();
            parsed = operand instanceof Expression.Literal literal && literal.value() instanceof Double number
                    ? new Expression.Literal(0 - number, cursor.since(start).stripped())
                    : new Expression.Unary("-", operand, cursor.since(start).stripped());
        } else if (cursor.skip("!") || cursor.skipWord("not")) {
            parsed = new Expression.Unary("!", unary(), cursor.since(start).stripped());
        } else if (cursor.skip("(")) {
            parsed = binary(0);
            cursor.expect(")");
        } else {
            parsed = value(start);
        }
        depth--;
        return parsed;
    }

    private Expression value(int start) {
        if (isDigit(cursor.peek())) {
            return number(start);
        } else if (cursor.sees("\"")) {
            return string(start);
        } else if (cursor.sees("$")) {
            Expression.Variable variable = variable(cursor);
            return cursor.sees("[") && cursor.skip("[") ? foreign(start, "]") : variable;
        } else if (cursor.skip(".")) {
            return new Expression.Case(null, cursor.name("the name of an enum's case"), cursor.since(start));
        }
        At name = cursor.name("a value");
        if (name.text().equals("true") || name.text().equals("false")) {
            return new Expression.Literal(name.text().equals("true"), name);
        } else if (cursor.skip(".")) {
            return new Expression.Case(name, cursor.name("the name of an enum's case"), cursor.since(start));
        } else if (cursor.skip("(")) {
            return call(name);
        }
        throw name.slip("expected a value, but found " + name.quoted() + ". Write $" + name.text()
                + " for a variable, or " + name.quoted() + " for a string");
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private Expression number(int start) {
        cursor.take(Expressions::isDigit);
        if (cursor.sees(".")) {
            cursor.at++;
            if (cursor.take(Expressions::isDigit).text().isEmpty()) {
                throw cursor.expected("digits after the dot");
            }
        }
        At digits = cursor.since(start);
        double number = Double.parseDouble(digits.text());
        if (Double.isInfinite(number)) {
            throw digits.slip("this number is too large");
        }
        return new Expression.Literal(number, digits);
    }

    private Expression string(int start) {
        String text = string(cursor);
        return new Expression.Literal(text, cursor.since(start));
    }

    /** Takes the string whose opening quote is next. */
    static String string(Cursor cursor) {
        int start = cursor.at++;
        StringBuilder text = new StringBuilder();
        while (!cursor.sees("\"")) {
            cursor.at += cursor.sees("\\\"") || cursor.sees("\\\\") ? 1 : 0;
            if (cursor.atEnd()) {
                throw cursor.script.at(start, start + 1).slip("this quote is never closed");
            }
            text.append(cursor.script.text.charAt(cursor.at++));
        }
        cursor.at++;
        return text.toString();
    }

    private Expression call(At name) {
        if (OVER_ENTRIES.contains(name.text()) && isRange()) {
            return foreign(name.start(), ")");
        }
        List<Expression> arguments = new ArrayList<>();
        if (!cursor.skip(")")) {
            do {
                arguments.add(binary(0));
            } while (cursor.skip(","));
            cursor.expect(")");
        }
        return new Expression.Call(name, arguments, cursor.since(name.start()));
    }

    private boolean isRange() {
        Cursor ahead = new Cursor(cursor.rest());
        ahead.skipSpaces();
        ahead.take(c -> c == '$' || Cursor.continuesName(c));
        return ahead.skipWord("in");
    }

    private Expression foreign(int start, String closer) {
        cursor.formula(closer);
        cursor.expect(closer);
        if (cursor.sees(".")) {
            cursor.take(c -> c == '.' || Cursor.continuesName(c));
        }
        return new Expression.Foreign(cursor.since(start));
    }
}
