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

    /** The operators that chain, from the loosest. */
    private enum Chain {
        OR("||", "or"),
        AND("&&", "and"),
        EQUALITY("==", "!="),
        SUM("+", "-"),
        PRODUCT("*", "/", "%");

        @SuppressWarnings("ImmutableEnumChecker") // only read
        final String[] operators;

        Chain(String... operators) {
            this.operators = operators;
        }
    }

    private final Tokens tokens;
    private final Spot spot;
    private int depth;

    private Parser(String text, Spot spot) {
        if (text.stripLeading().length() > LENGTH) {
            throw spot.mistake(
                    "this formula is longer than 4,000 characters, which is the limit. Split it into values");
        }
        tokens = new Tokens(text, spot);
        this.spot = spot;
    }

    /** Whether formulas could refer to something by this name. */
    public static boolean isName(String name) {
        return NAME.matcher(name).matches() && !Tokens.KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Parses a formula. A JSON number or boolean is one too. */
    public static Syntax formula(Node node) {
        if (node.value() instanceof Double || node.value() instanceof Boolean) {
            return new Syntax.Literal(node.value() instanceof Double ? node.number() : node.value(), 0, 0);
        }
        if (!(node.value() instanceof String text)) {
            throw node.expected("a formula");
        }
        Parser parser = new Parser(text, node.at());
        return parser.whole(parser.formula());
    }

    /** Parses one such as {@code c in people where c.fit}. */
    public static Syntax.Range range(Node node) {
        if (!(node.value() instanceof String text)) {
            throw node.expected("entries in quotes, such as \"c in people where c.fit\"");
        }
        Parser parser = new Parser(text, node.at());
        return parser.whole(parser.range());
    }

    /** Parses one effect. */
    public static Syntax effect(Node node) {
        if (!(node.value() instanceof String text)) {
            throw node.expected("an effect in quotes, such as \"x += 1\"");
        }
        Parser parser = new Parser(text, node.at());
        return parser.whole(parser.effect());
    }

    private <T extends Syntax> T whole(T parsed) {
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
            return new Syntax.If(
                    test,
                    inner("a let cannot depend on an if. Write: let name = condition ? a : b"),
                    start,
                    tokens.end());
        }
        if (tokens.skip("let")) {
            Syntax.Name name = name("a name");
            tokens.expect("=");
            return new Syntax.Let(name, formula(), start, tokens.end());
        }
        Syntax.Name name = name("a stat, a verb, let or if");
        if (name.path().equals("each") && tokens.peek().kind() == Tokens.Kind.NAME) {
            Syntax.Range range = range();
            tokens.expect(":");
            return new Syntax.Each(range, inner("a let cannot stand in an each. Set it before"), start, tokens.end());
        }
        Syntax target = reach(name);
        if (target instanceof Syntax.Call call) {
            return tokens.skip("or") ? new Syntax.Fallback(call, nested(this::effect), start, tokens.end()) : call;
        } else if (!tokens.sees("=", "+=", "-=", "*=")) {
            throw tokens.unexpected("one of = += -= *=");
        }
        return new Syntax.Assign(target, tokens.take().text(), formula(), start, tokens.end());
    }

    private Syntax inner(String ifLet) {
        if (tokens.sees("let")) {
            throw tokens.mistake(ifLet);
        }
        return nested(this::effect);
    }

    private Syntax.Range range() {
        Syntax.Name name = name("a name for each entry, as in: c in people");
        if (!tokens.skipWord("in")) {
            throw tokens.unexpected("\"in\"");
        }
        return range(name, nested(this::sum));
    }

    private Syntax.Range range(Syntax.Name name, Syntax source) {
        Syntax where = tokens.skipWord("where") ? nested(this::formula) : null;
        return new Syntax.Range(plain(name), source, where, name.start(), tokens.end());
    }

    private Syntax.Name plain(Syntax.Name name) {
        if (!isName(name.path())) {
            throw spot.inString(name.start(), name.path().length()).mistake("this name cannot have a dot in it");
        }
        return name;
    }

    private Syntax formula() {
        Syntax test = chain(Chain.OR);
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
                : chain(Chain.EQUALITY);
    }

    private Syntax comparison() {
        Syntax left = sum();
        if (tokens.skipWord("in")) {
            int start = tokens.peek().start();
            Syntax among = tokens.skip("[") ? new Syntax.Items(list(this::formula, "]"), start, tokens.end()) : sum();
            return new Syntax.Binary("in", left, among, left.start(), tokens.end());
        } else if (!tokens.sees("<", "<=", ">", ">=")) {
            return left;
        }
        Syntax compared = new Syntax.Binary(tokens.take().text(), left, sum(), left.start(), tokens.end());
        if (tokens.sees("<", "<=", ">", ">=")) {
            throw tokens.mistake("comparisons cannot be chained. Write: a < b && b < c");
        }
        return compared;
    }

    private Syntax sum() {
        return chain(Chain.SUM);
    }

    private Syntax chain(Chain chain) {
        Syntax left = operand(chain);
        while (tokens.sees(chain.operators)) {
            String written = tokens.take().text();
            String operator = chain == Chain.OR || chain == Chain.AND ? chain.operators[0] : written;
            left = new Syntax.Binary(operator, left, operand(chain), left.start(), tokens.end());
        }
        return left;
    }

    private Syntax operand(Chain of) {
        return switch (of) {
            case OR -> chain(Chain.AND);
            case AND -> negation();
            case EQUALITY -> comparison();
            case SUM -> chain(Chain.PRODUCT);
            case PRODUCT -> unary();
        };
    }

    private Syntax unary() {
        int start = tokens.peek().start();
        if (tokens.sees("-", "+", "!")) {
            return new Syntax.Unary(tokens.take().text(), nested(this::unary), start, tokens.end());
        }
        if (tokens.skip("(")) {
            Syntax inner = nested(this::formula);
            tokens.expect(")");
            return members(inner);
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
        return reach(name("a number, a name or ("));
    }

    /** A name with whatever follows it: arguments or an id in brackets, and then steps. */
    private Syntax reach(Syntax.Name name) {
        if (tokens.skip("[")) {
            Syntax key = nested(this::formula);
            tokens.expect("]");
            return members(new Syntax.Index(name, key, name.start(), tokens.end()));
        }
        return tokens.skip("(") ? members(call(name)) : name;
    }

    private Syntax members(Syntax subject) {
        return tokens.skip(".") ? Members.steps(subject, name("the name of a field"), 0) : subject;
    }

    private Syntax call(Syntax.Name name) {
        List<Syntax> arguments = list(() -> argument(name), ")");
        return arguments.size() == 1
                        && arguments.get(0) instanceof Syntax.Aggregate over
                        && over.start() == name.start()
                ? new Syntax.Aggregate(over.function(), over.range(), over.body(), name.start(), tokens.end())
                : new Syntax.Call(name, arguments, name.start(), tokens.end());
    }

    private Syntax argument(Syntax.Name called) {
        Syntax argument = formula();
        String function = called.path();
        if (argument instanceof Syntax.Name name
                && (function.equals("emit") || function.equals("open"))
                && tokens.skip("=")) {
            return new Syntax.Named(plain(name), formula(), name.start(), tokens.end());
        } else if (Aggregates.NAMES.contains(function)
                && argument instanceof Syntax.Binary in
                && in.operator().equals("in")
                && in.left() instanceof Syntax.Name name) {
            Syntax.Range range = range(name, in.right());
            Syntax body = tokens.skip(":") ? formula() : null;
            if (!tokens.sees(")")) {
                throw tokens.unexpected(body == null ? "\"where\", \":\" or \")\"" : "\")\"");
            }
            return new Syntax.Aggregate(function, range, body, called.start(), tokens.end());
        }
        return argument;
    }

    private List<Syntax> list(Supplier<Syntax> item, String closer) {
        List<Syntax> items = new ArrayList<>();
        if (!tokens.sees(closer)) {
            do {
                items.add(nested(item));
            } while (tokens.skip(","));
        }
        tokens.expect(closer);
        return items;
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
