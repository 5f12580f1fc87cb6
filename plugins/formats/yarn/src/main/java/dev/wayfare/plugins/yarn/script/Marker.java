package dev.wayfare.plugins.yarn.script;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One piece of markup: {@code [name a=b]}, {@code [name/]}, {@code [/name]} or {@code [/]}.
 *
 * @param properties each without its quotes
 */
record Marker(At at, String name, boolean closes, boolean alone, Map<String, At> properties) {
    /** Takes the marker whose bracket is next, or returns null and takes nothing. {@code inlays} are by where they start. */
    static @Nullable Marker parse(Cursor from, Map<Integer, Statement.Inlay> inlays) {
        Cursor cursor = new Cursor(from.rest());
        cursor.at++;
        boolean closes = cursor.skip("/");
        cursor.skipSpaces();
        int start = cursor.at;
        String name = cursor.take(Cursor::continuesName).text();
        cursor.at = cursor.skip("=") ? start : cursor.at;
        Map<String, At> properties = new LinkedHashMap<>();
        for (cursor.skipSpaces(); !closes && !cursor.sees("]") && !cursor.sees("/"); cursor.skipSpaces()) {
            String property =
                    cursor.take(c -> c == '-' || Cursor.continuesName(c)).text();
            if (property.isEmpty() || !cursor.skip("=")) {
                return null;
            }
            properties.putIfAbsent(property, value(cursor, inlays));
        }
        boolean alone = !closes && cursor.skip("/");
        if ((name.isEmpty() && !closes) || !cursor.skip("]")) {
            return null;
        }
        Marker marker = new Marker(cursor.since(from.at), name, closes, alone, properties);
        from.at = cursor.at;
        return marker;
    }

    private static At value(Cursor cursor, Map<Integer, Statement.Inlay> inlays) {
        boolean quoted = cursor.skip("\"");
        int start = cursor.at;
        while (!cursor.atEnd()
                && (quoted
                        ? !cursor.sees("\"")
                        : !Cursor.isSpace(cursor.peek()) && !cursor.sees("]") && !cursor.sees("/"))) {
            Statement.Inlay inlay = inlays.get(cursor.at);
            // A quote within quotes is escaped for the line and again for the marker.
            cursor.at = inlay != null
                    ? inlay.at().end()
                    : cursor.at + (cursor.sees("\\\\\"") ? 3 : cursor.sees("\\") ? 2 : 1);
        }
        At value = cursor.since(start);
        cursor.at += quoted && !cursor.atEnd() ? 1 : 0;
        return value;
    }

    /** Whether it stands for one of several wordings. */
    boolean chooses() {
        return !closes && (name.equals("select") || name.equals("plural") || name.equals("ordinal"));
    }

    /** Whether it takes a space after it with it, where there is one before it too. */
    boolean trims() {
        At asked = properties.get("trimwhitespace");
        return asked != null ? asked.text().equalsIgnoreCase("true") : alone && !chooses();
    }
}
