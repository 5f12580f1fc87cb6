package dev.wayfare.core.json;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a file.
 *
 * @param offset in characters, or negative for the file as a whole
 * @param trail for a string that a format has made, see {@link Format.Place#tracing}. It is empty if the string stands in the file as it is
 * @param textKey for a text, the key that a format has given it
 */
@SuppressWarnings("ArrayRecordComponent") // a place is the same only as itself, and a list would box each offset
public record Spot(
        Source source,
        int offset,
        int width,
        int @Nullable [] trail,
        @Nullable String textKey) {
    /** The order in which a mod's files are written. */
    public static final Comparator<Spot> AS_WRITTEN = Comparator.comparing(
                    (Spot spot) -> String.valueOf(spot.source.file()))
            .thenComparing(
                    spot -> spot.source.cell(),
                    Comparator.nullsFirst(Comparator.comparing(Cell::sheet)
                            .thenComparingInt(Cell::row)
                            .thenComparingInt(Cell::column)))
            .thenComparingInt(Spot::offset);

    private static final int SHOWN = 60;

    public Spot(Source source, int offset, int width) {
        this(source, offset, width, null, null);
    }

    /** The mod that wrote it. */
    public String mod() {
        return requireNonNull(source.mod());
    }

    public boolean isCell() {
        return source.cell() != null;
    }

    /** A stretch within the JSON string that is here, counted in the string's own characters. */
    public Spot inString(int start, int length) {
        if (trail != null && trail.length > 0) {
            return traced(trail, start, start + Math.max(1, length));
        } else if (trail != null || isCell()) {
            return new Spot(source, offset + start, length);
        }
        String text = source.text();
        if (offset < 0 || offset >= text.length() || text.charAt(offset) != '"') {
            return this;
        }
        int from = skip(offset + 1, start);
        return new Spot(source, from, skip(from, length) - from);
    }

    private Spot traced(int[] offsets, int from, int to) {
        int start = Integer.MAX_VALUE;
        int end = 0;
        for (int i = 2 * from; i < Math.min(2 * to, offsets.length); i += 2) {
            start = Math.min(start, offsets[i]);
            end = Math.max(end, offsets[i + 1]);
        }
        return start > end ? new Spot(source, offset, width) : new Spot(source, start, end - start);
    }

    private int skip(int from, int characters) {
        String text = source.text();
        int at = from;
        for (int i = 0; i < characters && at < text.length(); i++) {
            at += text.startsWith("\\u", at) ? 6 : text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    /** The line that it starts on, or its row, from 1. */
    public int line() {
        Cell cell = source.cell();
        return cell == null ? lineOfText() : cell.row();
    }

    private int lineOfText() {
        int found = Arrays.binarySearch(source.lineStarts(), Math.max(0, offset));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** An error here, to throw or to collect. */
    public Mistake mistake(String message) {
        return new Mistake(this, message, Cause.INVALID, List::of);
    }

    /** A warning here. */
    public Problem warning(String message) {
        return problem(Problem.Severity.WARNING, message);
    }

    Problem problem(Problem.Severity severity, String message) {
        if (offset < 0) {
            return new Problem(severity, source.mod(), source.file(), null, null, message, null);
        }
        String text = source.text();
        int at = Math.min(offset, text.length());
        int line = lineOfText();
        int start = source.lineStarts()[line - 1];
        Cell cell = source.cell();
        if (cell != null) {
            String excerpt = text.isEmpty() ? null : excerpt(start, at);
            return new Problem(
                    severity, source.mod(), source.file(), cell.row(), cell.column(), cell + ": " + message, excerpt);
        }
        int column = text.codePointCount(start, at) + 1;
        return new Problem(severity, source.mod(), source.file(), line, column, message, excerpt(start, at));
    }

    private String excerpt(int lineStart, int at) {
        String text = source.text();
        String before = text.substring(Math.max(lineStart, at - SHOWN), at).stripLeading();
        String after = text.substring(at, Math.min(text.length(), at + SHOWN))
                .lines()
                .findFirst()
                .orElse("");
        String marked = after.substring(0, Math.min(width, after.length()));
        return (before + after).stripTrailing() + "\n" + " ".repeat(cells(before))
                + "^".repeat(Math.max(1, cells(marked)));
    }

    /** The width in a terminal, where an ideograph takes two cells. */
    private static int cells(String text) {
        return text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
    }
}
