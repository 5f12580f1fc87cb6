package dev.wayfare.plugins.yarn.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses each line of a node's body by itself. {@link Blocks} then finds what belongs to what. */
final class Rows {
    enum Kind {
        STATEMENT,
        OPTION,
        VARIANT,
        IF,
        ELSEIF,
        ELSE,
        ENDIF,
        ONCE,
        ENDONCE,
        ENUM,
        CASE,
        ENDENUM
    }

    /**
     * @param gap whether an empty line is above it
     * @param content a statement, a guard or an enum's case, as its kind has
     */
    record Row(Kind kind, At at, int indent, boolean gap, Object content) {}

    private static final int TAB = 8;
    /** The last two are for the values of markup. */
    private static final String ESCAPED = "\\<>{}#/[]:%\"";

    private static final Set<String> KEYWORDS = Set.of(
            "if elseif else endif once endonce enum case endenum set declare jump detour return stop call do local"
                    .split(" "));

    final List<Row> rows = new ArrayList<>();
    private int indent;
    private boolean gap;

    /** Spaces that are all that is indented under an item so far. */
    private @Nullable At hollow;

    /** Adds a line, or throws a {@link Slip}. */
    void add(At line) {
        Cursor cursor = new Cursor(line);
        At spaces = cursor.take(Cursor::isSpace);
        indent = spaces.text().chars().map(c -> c == '\t' ? TAB : 1).sum();
        if (cursor.atEnd()) {
            hollow = !gap && isUnderItem() ? spaces : hollow;
            gap = true;
        } else if (isUnderItem()) {
            hollow = null;
        }
        while (!cursor.isDone()) {
            finish();
            statement(cursor);
        }
    }

    private boolean isUnderItem() {
        Row last = rows.isEmpty() ? null : rows.get(rows.size() - 1);
        return last != null && (last.kind() == Kind.OPTION || last.kind() == Kind.VARIANT) && indent > last.indent();
    }

    /** Says that nothing more is under the last item. */
    void finish() {
        if (hollow != null) {
            hollow.error(
                    "this line is indented under the one above, but has only spaces. Remove them, or write what follows");
            hollow = null;
        }
    }

    private void add(Kind kind, At at, Object content) {
        rows.add(new Row(kind, at, indent, gap, content));
        gap = false;
    }

    private void add(Statement statement) {
        add(Kind.STATEMENT, statement.at(), statement);
    }

    private void statement(Cursor cursor) {
        int start = cursor.at;
        if (cursor.skip("<<")) {
            command(cursor, start);
            tags(cursor, new ArrayList<>());
        } else {
            Kind kind = cursor.skip("->") ? Kind.OPTION : cursor.skip("=>") ? Kind.VARIANT : Kind.STATEMENT;
            Statement.Line line = line(cursor);
            add(kind, line.at(), line);
        }
    }

    private static Statement.Line line(Cursor cursor) {
        cursor.skipSpaces();
        int start = cursor.at;
        List<Statement.Inlay> inlays = new ArrayList<>();
        while (!cursor.atEnd() && cursor.peek() != '#' && !cursor.sees("<<") && !cursor.sees("//")) {
            if (cursor.peek() == '{') {
                inlays.add(inlay(cursor));
            } else if (cursor.peek() == '\\' && cursor.rest().stripped().end() == cursor.at + 1) {
                throw cursor.rest().slip("nothing follows this backslash. Write \\\\ for a plain one");
            } else if (cursor.peek() == '\\' && ESCAPED.indexOf(cursor.script.text.charAt(++cursor.at)) < 0) {
                throw cursor.since(cursor.at - 1)
                        .slip("a backslash goes only before one of \\ < > { } # / [ ] : Write \\\\ for a plain one");
            } else {
                cursor.at++;
            }
        }
        At words = cursor.since(start).stripped();
        if (words.start() == words.end()) {
            throw cursor.sees("#")
                    ? cursor.rest()
                            .slip("a tag goes at the end of a line. Write \\# for a plain #, or // for a comment")
                    : cursor.expected("words");
        }
        List<At> tags = new ArrayList<>();
        tags(cursor, tags);
        Statement.Guard guard = cursor.skip("<<") ? condition(cursor) : Statement.Guard.NONE;
        tags(cursor, tags);
        if (!cursor.isDone()) {
            throw cursor.rest()
                    .slip(
                            "only tags and one condition may follow a line's words. Write \\# for a plain #, and \\<< for a plain <<");
        }
        return new Statement.Line(
                words, inlays, guard, tags, cursor.since(start).stripped().end());
    }

    private static Statement.Inlay inlay(Cursor cursor) {
        int start = cursor.at++;
        Expression expression = Expressions.parse(cursor);
        cursor.expect("}");
        return new Statement.Inlay(expression, cursor.since(start));
    }

    private static void tags(Cursor cursor, List<At> tags) {
        while (cursor.skip("#")) {
            cursor.skipSpaces();
            At tag = cursor.take(c -> !Cursor.isSpace(c) && c != '#' && c != '<' && !cursor.sees("//"));
            if (tag.start() == tag.end()) {
                throw cursor.expected("a tag after the #. Write \\# for a plain one");
            }
            tags.add(tag);
        }
    }

    private static Statement.Guard condition(Cursor cursor) {
        Statement.Guard guard;
        if (cursor.skipWord("once")) {
            guard = once(cursor);
        } else if (cursor.skipWord("if")) {
            guard = new Statement.Guard(Expressions.parse(cursor), false);
        } else {
            throw cursor.expected("\"if\" or \"once\". Any other command goes on a line of its own");
        }
        close(cursor);
        return guard;
    }

    /** What follows the word {@code once}. */
    static Statement.Guard once(Cursor cursor) {
        return new Statement.Guard(cursor.skipWord("if") ? Expressions.parse(cursor) : null, true);
    }

    private static void close(Cursor cursor) {
        if (!cursor.skip(">>")) {
            throw cursor.expected(cursor.sees("=") ? ">>. To compare, write ==" : ">>");
        }
    }

    private void command(Cursor cursor, int start) {
        cursor.skipSpaces();
        int words = cursor.at;
        At keyword = cursor.take(Cursor::continuesName);
        boolean ends = Cursor.isSpace(cursor.peek()) || cursor.atEnd() || ">($".indexOf(cursor.peek()) >= 0;
        if (keyword.text().matches("else|end") && new Cursor(cursor.rest()).skipWord("if")) {
            throw keyword.slip("write \"" + keyword.text() + "if\" as one word");
        } else if (ends
                && KEYWORDS.contains(keyword.text())
                && (!keyword.text().equals("stop")
                        || cursor.rest().stripped().text().startsWith(">>"))) {
            builtIn(cursor, keyword);
        } else {
            cursor.at = words;
            List<Statement.Inlay> inlays = new ArrayList<>();
            while (!cursor.atEnd() && !cursor.sees(">>")) {
                if (cursor.peek() == '{') {
                    inlays.add(inlay(cursor));
                } else {
                    cursor.at++;
                }
            }
            At text = cursor.since(words).stripped();
            if (cursor.atEnd() || text.start() == text.end()) {
                throw cursor.since(start)
                        .slip(cursor.atEnd() ? "this command needs its >> on the same line" : "this command is empty");
            }
            add(new Statement.Command(text, inlays));
        }
        close(cursor);
    }

    private void builtIn(Cursor cursor, At keyword) {
        switch (keyword.text()) {
            case "if", "elseif" -> add(kind(keyword), keyword, new Statement.Guard(Expressions.parse(cursor), false));
            case "once" -> add(Kind.ONCE, keyword, once(cursor));
            case "else", "endif", "endonce", "endenum" -> add(kind(keyword), keyword, Statement.Guard.NONE);
            case "enum" -> add(Kind.ENUM, cursor.name("the enum's name"), Statement.Guard.NONE);
            case "case" ->
                add(
                        Kind.CASE,
                        keyword,
                        new Statement.EnumCase(
                                cursor.name("the case's name"), assigns(cursor) ? Expressions.parse(cursor) : null));
            case "set" -> add(assignment(cursor, keyword));
            case "declare" -> add(declaration(cursor, keyword));
            case "jump", "detour" ->
                add(new Statement.Jump(keyword, node(cursor), keyword.text().equals("detour")));
            case "return", "stop" ->
                add(new Statement.Exit(keyword, keyword.text().equals("stop")));
            case "do" -> add(new Statement.Effect(cursor.formula(">>")));
            case "call" -> add(invocation(Expressions.parse(cursor)));
            default -> throw keyword.slip("Yarn keeps this word for a later version");
        }
    }

    private static Kind kind(At keyword) {
        return Kind.valueOf(keyword.text().toUpperCase(Locale.ROOT));
    }

    private static boolean assigns(Cursor cursor) {
        return cursor.skip("=") || cursor.skipWord("to");
    }

    private static Statement assignment(Cursor cursor, At keyword) {
        Expression.Variable variable = Expressions.variable(cursor);
        String operator = assigns(cursor)
                ? ""
                : Stream.of("+", "-", "*", "/", "%")
                        .filter(each -> cursor.skip(each + "="))
                        .findFirst()
                        .orElseThrow(() -> cursor.expected("one of = to += -= *= /= %="));
        Expression value = Expressions.parse(cursor);
        return new Statement.Assignment(keyword.to(value.at()), variable, operator, value);
    }

    private static Statement declaration(Cursor cursor, At keyword) {
        Expression.Variable variable = Expressions.variable(cursor);
        if (variable.name().contains(".")) {
            throw variable.at().slip("a new variable cannot have a dot in its name");
        } else if (!assigns(cursor)) {
            throw cursor.expected("= and its first value");
        }
        return new Statement.Declaration(
                keyword, variable, Expressions.parse(cursor), cursor.skipWord("as") ? cursor.name("a type") : null);
    }

    private static Expression node(Cursor cursor) {
        cursor.skipSpaces();
        if (cursor.sees("{")) {
            return inlay(cursor).expression();
        }
        At title = cursor.name("a node's title");
        return new Expression.Literal(title.text(), title);
    }

    private static Statement invocation(Expression called) {
        if (called instanceof Expression.Call call) {
            return new Statement.Invocation(call.at(), call);
        }
        throw called.at().slip("expected a function here, as in <<call greet(\"Ann\")>>");
    }
}
