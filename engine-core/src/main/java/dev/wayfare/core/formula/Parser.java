package dev.wayfare.core.formula;

import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Parses a formula or an effect by recursive descent, or throws a {@link Mistake} that points into it. */
public final class Parser {
    private static final int LENGTH = 4000;
    private static final int NESTING = 64;
    private static final Pattern NAME = Pattern.compile(Tokens.NAME);

    private final Tokens tokens;
    private int depth;

    private Parser(String text, Spot spot) {
        if (text.length() > LENGTH) {
            throw spot.mistake(
                    "this formula is longer than 4,000 characters, which is the limit. Split it into values");
        }
        tokens = new Tokens(text, spot);
    }

    /** Whether formulas could refer to something by this name. */
    public static boolean isName(String name) {
        return NAME.matcher(name).matches() && !Tokens.KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Parses a formula. A JSON number or boolean is one too. */
    public static Syntax formula(Node node) {
        if (node.value() instanceof Double || node.value() instanceof Boolean) {
            return new Syntax.Literal(node.value(), 0, 0);
        }
        if (!(node.value() instanceof String text)) {
            throw node.expected("a formula");
        }
        Parser parser = new Parser(text, node.at());
        return parser.whole(parser.formula());
    }

    /** Parses one effect. */
    public static Syntax effect(Node node) {
        if (!(node.value() instanceof String text)) {
            throw node.expected("an effect in quotes, such as \"x += 1\"");
        }
        Parser parser = new Parser(text, node.at());
        return parser.whole(parser.effect());
    }

    private Syntax whole(Syntax parsed) {
        if (tokens.peek().kind() != Tokens.Kind.END) {
            throw tokens.unexpected("an operator or the end");
        }
        return parsed;
    }

    private Syntax effect() {
        int start = tokens.peek().start();
        if (tokens.skip("if")) {
            Syntax test = formula();
            tokens.expect(":");
            if (tokens.sees("let")) {
                throw tokens.mistake("a let cannot depend on an if. Write: let name = condition ? a : b");
            }
            return new Syntax.If(test, nested(this::effect), start, tokens.end());
        }
        if (tokens.skip("let")) {
            Syntax.Name name = name("a name");
            tokens.expect("=");
            return new Syntax.Let(name, formula(), start, tokens.end());
        }
        Syntax.Name name = name("a stat, a verb, let or if");
        if (tokens.sees("(")) {
            return call(name);
        }
        if (!tokens.sees("=", "+=", "-=", "*=")) {
            throw tokens.unexpected("one of = += -= *=");
        }
        return new Syntax.Assign(name, tokens.take().text(), formula(), start, tokens.end());
    }

    private Syntax formula() {
        Syntax test = chain(() -> chain(this::negation, "&&", "and"), "||", "or");
        if (!tokens.skip("?")) {
            return test;
        }
        Syntax then = nested(this::formula);
        tokens.expect(":");
        return new Syntax.Ternary(test, then, nested(this::formula), test.start(), tokens.end());
    }

    private Syntax negation() {
        int start = tokens.peek().start();
        return tokens.skip("not")
                ? new Syntax.Unary("!", nested(this::negation), start, tokens.end())
                : chain(this::comparison, "==", "!=");
    }

    private Syntax comparison() {
        Syntax left = sum();
        if (!tokens.sees("<", "<=", ">", ">=")) {
            return left;
        }
        Syntax compared = new Syntax.Binary(tokens.take().text(), left, sum(), left.start(), tokens.end());
        if (tokens.sees("<", "<=", ">", ">=")) {
            throw tokens.mistake("comparisons cannot be chained. Write: a < b && b < c");
        }
        return compared;
    }

    private Syntax sum() {
        return chain(() -> chain(this::unary, "*", "/", "%"), "+", "-");
    }

    private Syntax chain(Supplier<Syntax> operand, String... operators) {
        Syntax left = operand.get();
        while (tokens.sees(operators)) {
            String operator = tokens.take().text().replace("and", "&&").replace("or", "||");
            left = new Syntax.Binary(operator, left, operand.get(), left.start(), tokens.end());
        }
        return left;
    }

    private Syntax unary() {
        int start = tokens.peek().start();
        if (tokens.sees("-", "+", "!")) {
            return new Syntax.Unary(tokens.take().text(), nested(this::unary), start, tokens.end());
        }
        if (tokens.skip("(")) {
            Syntax inner = nested(this::formula);
            tokens.expect(")");
            return inner;
        }
        if (tokens.sees("true", "false")) {
            return new Syntax.Literal(tokens.take().text().equals("true"), start, tokens.end());
        }
        String text = tokens.peek().text();
        if (tokens.peek().kind() == Tokens.Kind.NUMBER) {
            double number = Double.parseDouble(text);
            if (Double.isInfinite(number)) {
                throw tokens.mistake("this number is too large");
            }
            return new Syntax.Literal(number, start, tokens.take().end());
        }
        if (tokens.peek().kind() == Tokens.Kind.ID) {
            return new Syntax.Literal(
                    text.substring(1, text.length() - 1), start, tokens.take().end());
        }
        Syntax.Name name = name("a number, a name or (");
        return tokens.sees("(") ? call(name) : name;
    }

    private Syntax call(Syntax.Name name) {
        tokens.expect("(");
        List<Syntax> arguments = new ArrayList<>();
        if (!tokens.sees(")")) {
            do {
                arguments.add(nested(this::formula));
            } while (tokens.skip(","));
        }
        tokens.expect(")");
        return new Syntax.Call(name, arguments, name.start(), tokens.end());
    }

    private Syntax.Name name(String wanted) {
        if (tokens.peek().kind() != Tokens.Kind.NAME) {
            throw tokens.unexpected(wanted);
        }
        Tokens.Token token = tokens.take();
        return new Syntax.Name(token.text(), token.start(), token.end());
    }

    private Syntax nested(Supplier<Syntax> part) {
        if (++depth > NESTING) {
            throw tokens.mistake("this formula is nested more than " + NESTING + " deep, which is the limit");
        }
        Syntax parsed = part.get();
        depth--;
        return parsed;
    }
}
