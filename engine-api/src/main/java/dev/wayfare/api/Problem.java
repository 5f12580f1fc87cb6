package dev.wayfare.api;

import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a mod or a file, in English, with what would fix it. Whatever is not known is null. It is
 * reported, and never saved in a game.
 *
 * @param file the path within the mod, or on disk if it is in no mod
 * @param line from 1
 * @param column from 1, in characters
 * @param excerpt the line, and under it a line of carets
 */
public record Problem(
        Severity severity,
        @Nullable String mod,
        @Nullable String file,
        @Nullable Integer line,
        @Nullable Integer column,
        String message,
        @Nullable String excerpt) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");

    /** An error stops its mod or its game. A warning stops nothing. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /** An error with no line. */
    public static Problem error(@Nullable String mod, @Nullable String file, String message) {
        return new Problem(Severity.ERROR, mod, file, null, null, message, null);
    }

    /** A warning with no line. */
    public static Problem warning(@Nullable String mod, @Nullable String file, String message) {
        return new Problem(Severity.WARNING, mod, file, null, null, message, null);
    }

    /** The same problem at the same place, in other words. */
    public Problem withMessage(String words) {
        return new Problem(severity, mod, file, line, column, words, excerpt);
    }

    /** Whether its severity is {@link Severity#ERROR}. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The problem as a compiler would print it, safe for a terminal. */
    @Override
    public String toString() {
        StringJoiner where = new StringJoiner(", ", "", ": ").setEmptyValue("");
        if (mod != null) {
            where.add(mod);
        }
        if (file != null) {
            where.add(line == null ? file : file + ":" + line + ":" + column);
        }
        String below = excerpt == null ? "" : "\n    " + excerpt.replace("\n", "\n    ");
        return CONTROL.matcher((isError() ? "error: " : "warning: ") + where + message + below)
                .replaceAll(" ");
    }
}
