package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNullElseGet;

import dev.wayfare.api.Panel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Draws a map as a grid of characters: places with their names, travellers, and the way that each is going. */
final class MapPainter {
    private final Panel.Map map;
    private final int columns;
    private final int rows;

    /** Null is an empty cell. A wide character is followed by an empty string. */
    private final @Nullable AttributedString[][] cells;

    MapPainter(Words words, Panel.Map map, int columns, int rows) {
        this.map = map;
        this.columns = columns;
        this.rows = rows;
        cells = new AttributedString[rows][columns];
        map.places().forEach(place -> put(row(place.at()), column(place.at()), "■", Painter.ACCENT));
        map.places().forEach(place -> label(place.at(), words.of(place.label()).replace('\n', ' ')));
        map.travellers().forEach(this::traveller);
    }

    List<AttributedString> lines() {

        return IntStream.range(0, rows)
                .mapToObj(row -> AttributedString.join(
                        AttributedString.EMPTY,
                        IntStream.range(0, columns)
                                .mapToObj(
                                        column -> requireNonNullElseGet(cells[row][column], () -> ground(row, column)))
                                .toList()))
                .toList();
    }

    /** An empty cell shows the last area that covers it. One thinner than a cell still covers a cell. */
    private AttributedString ground(int row, int column) {
        double across = map.width() / columns;
        double down = map.height() / rows;
        AttributedString shown = new AttributedString(" ");
        for (Panel.Area area : map.areas()) {
            double x = 2 * ((column + 0.5) * across - area.centre().x()) / Math.max(area.width(), across);
            double y = 2 * ((row + 0.5) * down - area.centre().y()) / Math.max(area.height(), down);
            if (area.round() ? x * x + y * y <= 1 : Math.max(Math.abs(x), Math.abs(y)) <= 1) {
                shown = new AttributedString(
                        area.round() ? "░" : "▓", AttributedStyle.DEFAULT.foregroundRgb(area.colour()));
            }
        }
        return shown;
    }

    /** Writes a name to the right of its place, or to the left, below or above: wherever there is room. */
    private void label(Panel.Point at, String name) {
        int size = Painter.cells(name);
        int centred = Math.max(0, Math.min(columns - size, column(at) - size / 2));
        int[][] spots = {
            {row(at), column(at) + 2}, {row(at), column(at) - size - 1}, {row(at) + 1, centred}, {row(at) - 1, centred}
        };
        for (int[] spot : spots) {
            if (isFree(spot[0], spot[1], size)) {
                int column = spot[1];
                for (int character : name.codePoints().toArray()) {
                    column += put(spot[0], column, Character.toString(character), AttributedStyle.DEFAULT);
                }
                return;
            }
        }
    }

    private void traveller(Panel.Traveller traveller) {
        Panel.Point at = traveller.at();
        Panel.Point target = traveller.target();
        for (int i = 0; target != null && i < columns; i++) {
            Panel.Point on = new Panel.Point(
                    at.x() + (target.x() - at.x()) * i / columns, at.y() + (target.y() - at.y()) * i / columns);
            if (isFree(row(on), column(on), 1)) {
                put(row(on), column(on), "·", Painter.GOOD);
            }
        }
        @Nullable AttributedString[] row = cells[row(at)];
        int column = column(at);
        // Standing on half of a wide character takes away the other half.
        if (column > 0 && AttributedString.EMPTY.equals(row[column])) {
            row[column - 1] = null;
        } else if (column + 1 < columns && AttributedString.EMPTY.equals(row[column + 1])) {
            row[column + 1] = null;
        }
        put(row(at), column, "@", Painter.GOOD.bold().inverse());
    }

    private boolean isFree(int row, int column, int size) {
        return row >= 0
                && row < rows
                && column >= 0
                && column + size <= columns
                && Arrays.stream(cells[row], column, column + size).allMatch(Objects::isNull);
    }

    private int put(int row, int column, String character, AttributedStyle style) {
        int size = Painter.cells(character);
        if (size > 0) {
            Arrays.fill(cells[row], column, column + size, AttributedString.EMPTY);
            cells[row][column] = new AttributedString(character, style);
        }
        return size;
    }

    private int column(Panel.Point point) {
        return (int) Math.max(0, Math.min(columns - 1, point.x() / map.width() * columns));
    }

    private int row(Panel.Point point) {
        return (int) Math.max(0, Math.min(rows - 1, point.y() / map.height() * rows));
    }
}
