package dev.wayfare.plugins.yarn.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes a command as an effect: the verb of its name if there is one, and otherwise an event of that name. */
final class Commands {
    private static final Pattern VARIABLE = Pattern.compile("\\$[^\\d{][^{]*");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,15}(\\.\\d+)?");

    /** The commands that have words after their name somewhere. Every emit of an event must pass the same. */
    private final Set<String> worded = new HashSet<>();

    /** Turns to the next mod. */
    void begin(List<Node> nodes) {
        for (Node node : nodes) {
            for (Statement.Command command : node.all(Statement.Command.class)) {
                List<At> words = words(command);
                if (words.size() > 1) {
                    worded.add(words.get(0).text());
                }
            }
        }
    }

    Traced write(Statement.Command command, Formulas formulas) {
        At at = command.at();
        List<At> words = words(command);
        At name = words.get(0);
        words.stream()
                .filter(word -> VARIABLE.matcher(word.text()).matches())
                .forEach(word -> word.warn(
                        "a command takes this as plain words. Write {" + word.text() + "} for the variable's value"));
        if (name.text().contains("{")) {
            return new Traced()
                    .add("yarn_command(", at)
                    .add(formulas.joined(parts(at, command), at))
                    .add(")", at);
        }
        Traced effect = new Traced().add(verb(name.text()), name).add("(", at);
        for (int i = 1; i < words.size(); i++) {
            effect.add(i > 1 ? ", " : "", at).add(argument(words.get(i), command, formulas));
        }
        effect.add(") or emit(", at).add(Formulas.literal(name.text()), name);
        if (worded.contains(name.text())) {
            effect.add(", text = ", at)
                    .add(formulas.joined(
                            words.size() == 1 ? List.of() : parts(words.get(1).to(at), command), at));
        }
        return effect.add(")", at);
    }

    /** A name that no verb could have is spelt as one that it could. */
    private static String verb(String name) {
        StringBuilder verb = new StringBuilder(name.matches("(?i)\\d.*|and|or|not|true|false|if|let") ? "_" : "");
        name.codePoints().forEach(c -> verb.appendCodePoint(Character.isLetterOrDigit(c) ? c : '_'));
        return verb.toString();
    }

    /** Splits at spaces that are outside quotes and braces. */
    private static List<At> words(Statement.Command command) {
        Map<Integer, Integer> ends = new HashMap<>();
        command.inlays()
                .forEach(inlay -> ends.put(inlay.at().start(), inlay.at().end()));
        List<At> words = new ArrayList<>();
        for (Cursor cursor = new Cursor(command.at()); !cursor.atEnd(); cursor.skipSpaces()) {
            int start = cursor.at;
            for (boolean quoted = false; !cursor.atEnd() && (quoted || !Cursor.isSpace(cursor.peek())); ) {
                quoted ^= cursor.peek() == '"';
                cursor.at = ends.getOrDefault(cursor.at, cursor.at + (cursor.sees("\\\"") ? 2 : 1));
            }
            words.add(cursor.since(start));
        }
        return words;
    }

    private static Traced argument(At word, Statement.Command command, Formulas formulas) {
        String text = word.text();
        boolean quoted = text.length() > 1 && text.matches("\".*\"|'.*'");
        List<Expression> parts = parts(quoted ? word.part(1, text.length() - 1) : word, command);
        if (NUMBER.matcher(text).matches() || text.equals("true") || text.equals("false")) {
            return new Traced().copy(word);
        }
        return parts.size() == 1 && !quoted ? formulas.of(parts.get(0)) : formulas.joined(parts, word);
    }

    /** A stretch as its strings and expressions in turn. */
    private static List<Expression> parts(At stretch, Statement.Command command) {
        List<Expression> parts = new ArrayList<>();
        int from = stretch.start();
        for (Statement.Inlay inlay : command.inlays()) {
            if (inlay.at().start() >= from && inlay.at().end() <= stretch.end()) {
                addString(stretch.script().at(from, inlay.at().start()), parts);
                parts.add(inlay.expression());
                from = inlay.at().end();
            }
        }
        addString(stretch.script().at(from, stretch.end()), parts);
        return parts;
    }

    private static void addString(At text, List<Expression> parts) {
        if (text.end() > text.start()) {
            parts.add(new Expression.Literal(text.text(), text));
        }
    }
}
