package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits a script into nodes, and reads their headers. After an error it goes on with the next line. */
final class Nodes {
    private static final Pattern ROLE = Pattern.compile("\\$?([^\\s=:]+)(\\s*[=:]\\s*|(?=\\s+in\\s))(.*)");

    private final Script script;
    private int next;

    private Nodes(Script script) {
        this.script = script;
    }

    static List<Node> parse(Script script) {
        Nodes parser = new Nodes(script);
        List<Node> nodes = new ArrayList<>();
        while (parser.next < script.text.length()) {
            parser.node().ifPresent(nodes::add);
        }
        return nodes;
    }

    private @Nullable At line() {
        String text = script.text;
        int start = next;
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        next = end + (text.startsWith("\r\n", end) ? 2 : 1);
        return start < text.length() ? script.at(start, end) : null;
    }

    private static boolean is(At line, String delimiter) {
        Cursor cursor = new Cursor(line);
        return cursor.skip(delimiter) && cursor.isDone();
    }

    private Optional<Node> node() {
        Map<String, At> headers = new LinkedHashMap<>();
        List<Statement.Guard> whens = new ArrayList<>();
        Map<String, At> cast = new LinkedHashMap<>();
        int errors = script.errors.size();
        At line = line();
        for (; line != null && !is(line, "---"); line = line()) {
            Cursor cursor = new Cursor(line);
            if (!cursor.isDone() && !cursor.sees("#")) {
                Slip.reporting(() -> header(cursor, headers, whens, cast));
            }
            if (script.errors.size() > errors) {
                // Without its dashes, every line of the body would be blamed.
                line = skipTo(line, headers);
                break;
            }
        }
        At title = headers.get("title");
        if (line == null || !is(line, "---")) {
            if (!headers.isEmpty() && script.errors.size() == errors) {
                headers.values()
                        .iterator()
                        .next()
                        .error("this node has no body. After its headers come ---, its lines, and ===");
            }
            return Optional.ofNullable(title).map(named -> new Node(named, headers, whens, cast, named, List.of()));
        } else if (title == null && script.errors.size() == errors) {
            line.error("this node needs a header such as \"title: Start\" above");
        }
        List<Statement> body = body(requireNonNullElse(title, line));
        At source = script.at(
                headers.values().stream().findFirst().orElse(line).start(), Math.min(next, script.text.length()));
        return Optional.ofNullable(title).map(named -> new Node(named, headers, whens, cast, source, body));
    }

    /** Passes over the rest of the headers, but for a title. */
    private @Nullable At skipTo(At wrong, Map<String, At> headers) {
        At line = wrong;
        while (line != null && !is(line, "---") && !is(line, "===")) {
            Cursor cursor = new Cursor(line);
            if (cursor.skipWord("title") && cursor.skip(":")) {
                cursor.skipSpaces();
                headers.putIfAbsent("title", cursor.take(Cursor::continuesName));
            }
            line = line();
        }
        return line;
    }

    private static void header(
            Cursor cursor, Map<String, At> headers, List<Statement.Guard> whens, Map<String, At> cast) {
        At name = cursor.name("a header, such as \"title: Start\"");
        if (!cursor.skip(":")) {
            throw name.slip(
                    "a header is a name, a colon and a value. Is the --- that starts the node's lines missing above?");
        }
        int start = cursor.at;
        switch (name.text()) {
            case "title", "subtitle" -> {
                cursor.name("a name");
                if (!cursor.isDone()) {
                    throw cursor.rest().slip("a " + name.text() + " is one name, of letters, digits and _");
                }
            }
            case "when" -> {
                whens.add(
                        cursor.skipWord("always")
                                ? Statement.Guard.NONE
                                : cursor.skipWord("once")
                                        ? Rows.once(cursor)
                                        : new Statement.Guard(Expressions.parse(cursor), false));
                if (!cursor.isDone()) {
                    throw cursor.expected(
                            cursor.sees("=")
                                    ? "an operator. To compare, write =="
                                    : "an operator or the end of the line");
                }
            }
            case "cast" -> {
                do {
                    role(cursor.formula(";", "//"), cast);
                } while (cursor.skip(";") && !cursor.isDone());
            }
            default -> cursor.take(c -> !cursor.sees("//"));
        }
        boolean repeats = headers.putIfAbsent(name.text(), cursor.since(start).stripped()) != null;
        if (repeats
                && (name.text().equals("title") || Node.HEADERS.contains(name.text()))
                && !name.text().matches("when|cast")) {
            throw name.slip("this header is given twice. Remove one");
        }
    }

    private static void role(At written, Map<String, At> cast) {
        Matcher role = ROLE.matcher(written.text());
        if (!role.matches()) {
            throw written.slip("write a role as in \"cast: who = c in crew where c.fit\"");
        } else if (cast.put(role.group(1), role.group(2).isEmpty() ? written : written.part(role.start(3), role.end(3)))
                != null) {
            throw written.slip("this role is given twice. Remove one");
        }
    }

    private List<Statement> body(At title) {
        int errors = script.errors.size();
        Rows rows = new Rows();
        At another = null;
        At line = line();
        for (; line != null && !is(line, "==="); line = line()) {
            At row = line;
            if (another != null && is(row, "---")) {
                another.error("the node above needs its === before this one starts");
            } else if (script.text.startsWith("title:", row.start())) {
                another = row;
            }
            Slip.reporting(() -> rows.add(row));
        }
        rows.finish();
        if (line == null) {
            title.error("this node is never closed. End it with === on a line of its own");
        }
        List<Statement> body = new ArrayList<>();
        if (script.errors.size() == errors) {
            Slip.reporting(() -> body.addAll(Blocks.of(rows.rows)));
        }
        if (script.errors.size() > errors) {
            // Its variables are still declared, so that the content which uses them is not blamed too.
            rows.rows.stream()
                    .map(Rows.Row::content)
                    .filter(Statement.Declaration.class::isInstance)
                    .forEach(each -> body.add((Statement) each));
        }
        return body;
    }
}
