package dev.wayfare.plugins.yarn.script;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A function that Yarn has, and the formula that stands for it.
 *
 * @param parameters a letter for each: {@code n} for a number, {@code s} for a string and {@code a} for anything
 * @param formula with a {@code #} for each argument
 */
record Builtin(String parameters, Type result, String formula) {
    static final Map<String, Builtin> ALL = Map.ofEntries(
            of("visited", "s", Type.BOOL, "(yarn_visits(#) > 0)"),
            of("visited_count", "s", Type.NUMBER, "yarn_visits(#)"),
            of("has_any_content", "s", Type.BOOL, "yarn_has_content(#)"),
            of("succeeded", "", Type.BOOL, "yarn_succeeded()"),
            of("string", "a", Type.STRING, "yarn_string(#)"),
            of("number", "a", Type.NUMBER, "yarn_number(#)"),
            of("bool", "a", Type.BOOL, "yarn_bool(#)"),
            of("format_invariant", "n", Type.STRING, "yarn_string(#)"),
            of("format", "sa", Type.STRING, "yarn_format(#, #)"),
            of("random", "", Type.NUMBER, "random()"),
            of("random_range", "nn", Type.NUMBER, "roll(#, #)"),
            of("random_range_float", "nn", Type.NUMBER, "yarn_between(#, #, random())"),
            of("dice", "n", Type.NUMBER, "roll(1, max(1, #))"),
            of("round", "n", Type.NUMBER, "yarn_round(#, 0)"),
            of("round_places", "nn", Type.NUMBER, "yarn_round(#, #)"),
            of("floor", "n", Type.NUMBER, "floor(#)"),
            of("ceil", "n", Type.NUMBER, "ceil(#)"),
            of("inc", "n", Type.NUMBER, "(floor(#) + 1)"),
            of("dec", "n", Type.NUMBER, "(ceil(#) - 1)"),
            of("decimal", "n", Type.NUMBER, "((#) % 1)"),
            of("int", "n", Type.NUMBER, "yarn_int(#)"));

    /** The engine's own functions that take and give numbers. */
    static final Set<String> NUMERIC = Set.of("min", "max", "clamp", "abs", "sqrt", "pow", "roll", "ticks", "steps");

    private static final Set<String> DRAWING = Set.of("random", "random_range", "random_range_float", "dice", "roll");
    private static final Pattern FOREIGN_DRAW = Pattern.compile("\\b(pick|roll|random)\\s*\\(");

    private static Map.Entry<String, Builtin> of(String name, String parameters, Type result, String formula) {
        return Map.entry(name, new Builtin(parameters, result, formula));
    }

    /** Whether this very part draws a random number. */
    static boolean draws(Expression part) {
        return part instanceof Expression.Call call
                ? DRAWING.contains(call.name().text())
                : part instanceof Expression.Foreign
                        && FOREIGN_DRAW.matcher(part.at().text()).find();
    }
}
