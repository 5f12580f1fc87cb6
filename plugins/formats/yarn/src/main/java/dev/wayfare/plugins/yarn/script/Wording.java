package dev.wayfare.plugins.yarn.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the words of a line as one of the engine's texts: expressions as placeholders, and markup as emphasis or cases. */
final class Wording {
    private static final Pattern PLAIN_NAME = Pattern.compile("(?!wording$)[A-Za-z_][A-Za-z0-9_.]*");
    private static final Pattern EMPHASIS = Pattern.compile("\\[/?[bi]\\\\?].*");

    /** Who a {@code [character]} marker says is speaking. */
    @Nullable
    At character;

    private final Map<Integer, Statement.Inlay> inlays = new HashMap<>();
    private final Formulas formulas;
    private final Types types;
    private final Traced out = new Traced();
    private final Deque<Marker> open = new ArrayDeque<>();

    /** Plain characters that are not yet written, since how to escape one depends on those beside it. */
    private final StringBuilder plain = new StringBuilder();

    Wording(Statement.Line line, Formulas formulas, Types types) {
        line.inlays().forEach(inlay -> inlays.put(inlay.at().start(), inlay));
        this.formulas = formulas;
        this.types = types;
    }

    /** What stands before the first colon and space, unless that has markup. */
    @Nullable
    At speaker(At words) {
        Cursor cursor = new Cursor(words);
        while (!cursor.atEnd() && cursor.peek() != ':' && cursor.peek() != '[') {
            Statement.Inlay inlay = inlays.get(cursor.at);
            cursor.at = inlay != null ? inlay.at().end() : cursor.at + (cursor.peek() == '\\' ? 2 : 1);
        }
        At name = cursor.since(words.start());
        return name.end() > name.start() && cursor.skip(":") && Cursor.isSpace(cursor.peek()) ? name : null;
    }

    Traced write(At words) {
        Cursor cursor = new Cursor(words);
        while (!cursor.atEnd()) {
            boolean spaced = plain.isEmpty() ? out.length() == 0 : Cursor.isSpace(plain.charAt(plain.length() - 1));
            Marker marker = cursor.peek() == '[' ? Marker.parse(cursor, inlays) : null;
            if (marker != null) {
                marker(marker, cursor);
                cursor.at += spaced && marker.trims() && Cursor.isSpace(cursor.peek()) ? 1 : 0;
            } else {
                if (cursor.peek() == '[') {
                    cursor.rest()
                            .part(0, 1)
                            .warn(
                                    "this is no markup, and is shown as written. Write \\[ for a plain bracket, and \\# for a # within markup");
                }
                next(cursor, false);
            }
        }
        open.forEach(marker -> marker.at()
                .warn("nothing closes this markup. Write [/" + marker.name()
                        + "] after its words, or \\[ for a plain bracket"));
        closeAll(words);
        return flush(words, false);
    }

    /** Takes an expression or one character. */
    private void next(Cursor cursor, boolean counted) {
        Statement.Inlay inlay = inlays.get(cursor.at);
        if (inlay != null) {
            flush(inlay.at(), counted)
                    .add("{", inlay.at())
                    .add(shown(inlay.expression()))
                    .add("}", inlay.at());
            cursor.at = inlay.at().end();
            return;
        }
        cursor.at += cursor.peek() == '\\' && cursor.rest().end() > cursor.at + 1 ? 1 : 0;
        if (cursor.peek() == '[' && EMPHASIS.matcher(cursor.rest().text()).matches()) {
            // Written plainly, the engine would take it for emphasis.
            flush(cursor.rest(), counted).add("{= '['}", cursor.rest());
        } else {
            plain.append(cursor.script.text.charAt(cursor.at));
        }
        cursor.at++;
    }

    private Traced shown(Expression expression) {
        At at = expression.at();
        Traced formula = formulas.of(expression);
        if (types.of(expression).is(Type.BOOL)) {
            return new Traced().add("= ", at).add(formula).add(" ? 'True' : 'False'", at);
        }
        return named(formula, at);
    }

    private static Traced named(Traced formula, At at) {
        return PLAIN_NAME.matcher(formula.toString()).matches()
                        && !formula.toString().matches("true|false")
                ? formula
                : new Traced().add("= ", at).add(formula);
    }

    private void marker(Marker marker, Cursor cursor) {
        String name = marker.name();
        if (marker.chooses()) {
            cases(marker);
        } else if (marker.closes() && name.isEmpty()) {
            closeAll(marker.at());
        } else if (marker.closes() && !close(name)) {
            marker.at().warn("nothing opens this markup. Write \\[ for a plain bracket");
        } else if (name.equals("nomarkup") && !marker.alone()) {
            while (!cursor.atEnd() && !cursor.sees("[/nomarkup]")) {
                next(cursor, false);
            }
            cursor.skip("[/nomarkup]");
        } else if (name.equals("character") && marker.properties().containsKey("name")) {
            character = marker.properties().get("name");
            int end = marker.alone() ? -1 : cursor.rest().text().indexOf("[/character]");
            cursor.at += end < 0 ? 0 : end + "[/character]".length();
        } else if (!marker.alone()) {
            if (!marker.closes()) {
                open.push(marker);
            }
            emphasis(name, marker.closes(), marker.at());
        }
    }

    private void emphasis(String name, boolean closes, At at) {
        if (name.equals("b") || name.equals("i")) {
            flush(at, false).add((closes ? "[/" : "[") + name + "]", at);
        }
    }

    /** Closes the latest of a name, and says whether one was open. */
    private boolean close(String name) {
        return open.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .map(open::remove)
                .orElse(false);
    }

    private void closeAll(At at) {
        while (!open.isEmpty()) {
            emphasis(open.pop().name(), true, at);
        }
    }

    private void cases(Marker marker) {
        At at = marker.at();
        At written = marker.properties().get("value");
        if (written == null) {
            throw at.slip("this needs a value, as in [" + marker.name() + " value={$x} ... /]");
        }
        boolean counted = !marker.name().equals("select");
        Statement.Inlay inlay = inlays.get(written.start());
        if (written.text().contains("{") && (inlay == null || inlay.at().end() != written.end())) {
            throw written.slip("this value is one expression in braces, or else plain words");
        }
        Expression value = inlay != null
                ? inlay.expression()
                : new Expression.Literal(
                        written.text().matches("-?\\d{1,15}(\\.\\d+)?")
                                ? (Object) Double.valueOf(written.text())
                                : written.text(),
                        written);
        Traced subject = named(formulas.of(value), value.at());
        Traced itself = counted
                ? new Traced().add("#", at)
                : new Traced().add("{", at).add(subject).add("}", at);
        flush(at, false)
                .add("{", at)
                .add(subject)
                .add(", " + marker.name().replace("ordinal", "selectordinal") + ",", at);
        marker.properties().forEach((name, words) -> {
            if (!name.equals("value") && !name.equals("trimwhitespace")) {
                out.add(
                        " "
                                + (name.matches("(?i)true|false")
                                        ? name.toLowerCase(Locale.ROOT)
                                        : counted && name.matches("\\d+") ? "=" + name : name)
                                + " {",
                        words);
                oneCase(words, itself, counted);
            }
        });
        if (!marker.properties().containsKey("other")) {
            out.add(" other {", at).add(itself).add("}", at);
        }
        out.add("}", at);
    }

    private void oneCase(At words, Traced value, boolean counted) {
        for (Cursor cursor = new Cursor(words); !cursor.atEnd(); ) {
            if (cursor.peek() == '%') {
                flush(words, counted).add(value);
                cursor.at++;
            } else {
                cursor.at += cursor.sees("\\\\%") || cursor.sees("\\\\\"") ? 1 : 0;
                next(cursor, counted);
            }
        }
        flush(words, counted).add("}", words);
    }

    /** Writes the plain characters. A message quotes its own signs, and doubles an apostrophe that could start a quote. */
    private Traced flush(At at, boolean counted) {
        String signs = counted ? "{}#" : "{}";
        for (int i = 0; i < plain.length(); i++) {
            if (signs.indexOf(plain.charAt(i)) >= 0) {
                int start = i;
                while (i + 1 < plain.length() && (signs + "'").indexOf(plain.charAt(i + 1)) >= 0) {
                    i++;
                }
                out.add("'" + plain.substring(start, i + 1).replace("'", "''") + "'", at);
            } else if (plain.charAt(i) == '\''
                    && (i + 1 == plain.length() || "{}#'".indexOf(plain.charAt(i + 1)) >= 0)) {
                out.add("''", at);
            } else {
                out.add(plain.charAt(i), at.start(), at.end());
            }
        }
        plain.setLength(0);
        return out;
    }
}
