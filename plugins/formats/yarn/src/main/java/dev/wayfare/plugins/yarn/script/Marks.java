package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.RandomStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Names the members of groups, and the lines that have no {@code #line:} tag. A name comes from the first words, so it stays
 * as it is when the script is edited around it. {@code wayfare tag} writes down these very names, so it changes no game.
 */
final class Marks {
    private static final int WORDS = 3;
    private static final int LONGEST = 24;

    private static final Pattern SPEAKER = Pattern.compile(":[ \t\u00A0\u202F\u3000]");

    private Marks() {}

    /** Names all in one mod's nodes. */
    static void assign(String mod, List<Node> nodes) {
        Set<String> members = new HashSet<>();
        Map<String, At> tagged = new HashMap<>();
        for (Node node : nodes) {
            node.member = member(mod, node, members);
            node.all(Statement.Line.class).forEach(line -> checkTag(line, tagged));
        }
        Set<String> ids = new HashSet<>(tagged.keySet());
        nodes.forEach(node -> name(node, ids));
    }

    private static String member(String mod, Node node, Set<String> taken) {
        At subtitle = node.headers.get("subtitle");
        if (node.whens.isEmpty()) {
            return "";
        } else if (subtitle != null) {
            return subtitle.text();
        }
        String title = node.title.text() + ".";
        String asked = node.whens.stream()
                .map(when -> when.test() == null ? "" : when.test().at().text().replace(" ", ""))
                .collect(Collectors.joining());
        // A mod's first node of a title is most often its only one, and stays the same however its "when" is tuned.
        return unique(title + digest(taken.add(title) ? mod : mod + asked), taken)
                .substring(title.length());
    }

    private static void checkTag(Statement.Line line, Map<String, At> tagged) {
        At id = line.tag("line");
        if (id == null) {
            return;
        }
        At other = tagged.putIfAbsent(id.text(), id);
        if (other != null) {
            id.error("another line in " + other.script().path()
                    + " has this id. Remove one of the tags, and run: wayfare tag");
        } else if (id.start() == id.end()
                || line.tags().stream()
                                .filter(tag -> tag.text().matches("(line|shadow):.*"))
                                .count()
                        > 1) {
            line.tags()
                    .get(line.tags().size() - 1)
                    .error("a line has one id, as in #line:hello, or else is the #shadow: of one");
        }
    }

    private static void name(Node node, Set<String> ids) {
        String prefix = node.title.text() + "." + (node.member.isEmpty() ? "" : node.member + ".");
        List<Statement.Line> lines = node.all(Statement.Line.class);
        Set<String> marks = new HashSet<>();
        Map<String, Set<String>> alike = new HashMap<>();
        for (Statement.Line line : lines) {
            At tag = line.tag("line");
            if (tag == null) {
                alike.computeIfAbsent(slug(line), unused -> new HashSet<>())
                        .add(line.at().text());
            } else {
                node.ids.put(line, tag.text());
                node.marks.put(line, unique(tag.text().substring(tag.text().lastIndexOf('.') + 1), marks));
            }
        }
        Map<String, Integer> repeats = new HashMap<>();
        for (Statement.Line line : lines) {
            if (!node.ids.containsKey(line)) {
                String slug = slug(line);
                String stem = requireNonNull(alike.get(slug)).size() > 1
                        ? slug + "-" + digest(line.at().text())
                        : slug;
                String mark;
                do {
                    mark = numbered(stem, repeats.merge(stem, 1, Integer::sum));
                } while (!marks.add(mark) || !ids.add(prefix + mark));
                node.marks.put(line, mark);
                node.ids.put(line, prefix + mark);
            }
        }
    }

    private static String slug(Statement.Line line) {
        String text = line.at().text();
        StringBuilder slug = new StringBuilder();
        int words = 0;
        boolean between = false;
        boolean markup = false;
        Matcher speaker = SPEAKER.matcher(text);
        for (int at = speaker.find() ? speaker.end() : 0; at < text.length() && slug.length() < LONGEST; at++) {
            char next = text.charAt(at);
            markup = next == '[' || (markup && next != ']');
            if (markup || !(Character.isLetterOrDigit(next) || Cursor.isMark(next))) {
                between |= !slug.isEmpty() && next != '\'' && next != '’';
            } else if (between && ++words == WORDS) {
                break;
            } else {
                slug.append(between ? "-" : "").append(Character.toLowerCase(next));
                between = false;
            }
        }
        return slug.isEmpty() ? "line" : slug.toString();
    }

    /** Takes a name, or else that with the first number that makes it new. */
    static String unique(String name, Set<String> taken) {
        int number = 1;
        while (!taken.add(numbered(name, number))) {
            number++;
        }
        return numbered(name, number);
    }

    static String numbered(String name, int number) {
        return number == 1 ? name : name + "-" + number;
    }

    static String digest(String text) {
        return Integer.toString(RandomStream.of(0, text).between(36 * 36 * 36, 36 * 36 * 36 * 36 - 1), 36);
    }
}
