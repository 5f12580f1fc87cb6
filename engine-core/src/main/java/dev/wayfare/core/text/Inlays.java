package dev.wayfare.core.text;

import java.util.HashMap;
import java.util.Map;

/** The formulas in a wording, each written <code>{= FORMULA}</code>. ICU is given a name of one letter and the same length for each. */
final class Inlays {
    private static final char FIRST_NAME = '\u3400';
    private static final int MOST = 1000;

    /** The wording for ICU. */
    final String pattern;

    /** By the name that stands for it, each formula with its equals sign. */
    private final Map<String, String> formulas = new HashMap<>();

    Inlays(String wording) {
        StringBuilder named = new StringBuilder(wording);
        for (int at = wording.indexOf("{="); at >= 0 && formulas.size() < MOST; ) {
            int end = end(wording, at + 2);
            String name = String.valueOf((char) (FIRST_NAME + formulas.size()));
            formulas.put(name, wording.substring(at + 1, end));
            named.replace(at + 1, end, name + " ".repeat(end - at - 2));
            at = wording.indexOf("{=", end);
        }
        pattern = named.toString();
    }

    /** A formula ends at a brace or at a comma, outside its own brackets and quotes. */
    private static int end(String wording, int from) {
        int depth = 0;
        for (int at = from; at < wording.length(); at++) {
            char next = wording.charAt(at);
            if (next == '}' || (next == ',' && depth <= 0)) {
                return at;
            } else if (next == '\'' || next == '"') {
                at = Math.max(at, wording.indexOf(next, at + 1));
            }
            depth += next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0;
        }
        return wording.length();
    }

    /** A placeholder as it is written. */
    Message.Placeholder restore(Message.Placeholder read) {
        return new Message.Placeholder(
                formulas.getOrDefault(read.name(), read.name()), read.offset(), read.numeric(), read.selects());
    }

    /** The arguments, with each formula's under its name too. */
    Map<String, Object> named(Map<String, Object> arguments) {
        Map<String, Object> all = new HashMap<>(arguments);
        formulas.forEach((name, formula) ->
                all.put(name, arguments.getOrDefault(formula.replace('.', Escapes.DOT), "{" + formula + "}")));
        return all;
    }
}
