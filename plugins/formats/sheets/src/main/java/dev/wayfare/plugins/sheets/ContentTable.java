package dev.wayfare.plugins.sheets;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a table's rows as entries. If one has a mistake the table adds nothing, as with a JSON file. */
final class ContentTable {
    static final String ID = "id";

    private static final int MOST_ERRORS = 50;

    private final Sheet sheet;
    private final Allowance allowance;
    private final Header header;
    private final Numerals numerals;
    private final Map<String, Format.Item> entries = new LinkedHashMap<>();
    private final Map<String, Integer> rows = new HashMap<>();
    private final Map<Header.Field, Format.Place> names = new HashMap<>();
    private int errors;

    /** What one row has of a field: a cell of its own, or fields within it. */
    private static final class Filled {
        final Cell first;
        final Map<Header.Field, Filled> within = new TreeMap<>(Comparator.comparingInt(field -> field.cell.column()));

        @Nullable
        Cell own;

        Filled(Cell first) {
            this.first = first;
        }
    }

    ContentTable(Sheet sheet, Allowance allowance) {
        this.sheet = sheet;
        this.allowance = allowance;
        header = new Header(sheet);
        numerals = Numerals.of(sheet);
    }

    void addTo(Format.Reading reading, String kind) {
        sheet.body().stream().takeWhile(row -> errors < MOST_ERRORS).forEachOrdered(this::read);
        if (errors == 0) {
            reading.content(kind, new Format.Item(entries, sheet.place(header.root.cell)));
        }
    }

    private void read(List<Cell> row) {
        int idColumn = header.root.cell.column();
        List<Cell> cells = row.stream().filter(cell -> !header.isComment(cell)).toList();
        Cell id = cells.stream()
                .filter(cell -> cell.column() == idColumn)
                .findFirst()
                .orElse(null);
        if (cells.isEmpty() || (id != null && id.trouble() == null && id.text().startsWith("#"))) {
            return;
        }
        Filled entry = new Filled(id == null ? cells.get(0) : id);
        for (Cell cell : cells) {
            if (cell.trouble() != null) {
                error(cell, cell.trouble());
            } else if (cell.column() != idColumn) {
                header.field(cell)
                        .ifPresentOrElse(
                                field -> fill(entry, field, cell).own = cell,
                                () -> error(
                                        cell,
                                        "this column has no name in row " + header.root.cell.row()
                                                + ". Name its field there, or write # for a comment"));
            }
        }
        if (id != null) {
            add(id, entry);
        } else if (entry.own != null || !entry.within.isEmpty()) {
            error(
                    Cell.of(entry.first.row(), idColumn, ""),
                    "this row has no id. Give it one, or write # here to leave the row out");
        }
    }

    private void add(Cell cell, Filled entry) {
        String id = cell.text().matches("(?s)\".*\"")
                ? cell.text().substring(1, cell.text().length() - 1)
                : Notation.read(cell.text());
        Integer earlier = rows.putIfAbsent(id, cell.row());
        if (earlier != null) {
            error(cell, "row " + earlier + " has this id too. Remove or rename one");
        }
        entries.put(id, item(entry, sheet.place(cell)));
    }

    private Filled fill(Filled entry, Header.Field field, Cell cell) {
        return field.parent == null
                ? entry
                : fill(entry, field.parent, cell).within.computeIfAbsent(field, unused -> new Filled(cell));
    }

    private Format.Item item(Filled filled, Format.Place name) {
        allowance.values(1);
        if (filled.own != null) {
            filled.within.values().stream()
                    .findFirst()
                    .ifPresent(
                            part -> error(
                                    part.first,
                                    "another cell of this row gives the whole of what this is a part of. Empty one of the two"));
            return value(filled.own, filled.own.text(), name);
        }
        Map<Integer, Format.Item> items = new TreeMap<>();
        Map<String, Format.Item> members = new LinkedHashMap<>();
        List<String> order = new ArrayList<>();
        filled.within.forEach((field, part) -> {
            if (field.is(Header.ORDER)) {
                lines(part.first.text()).map(Notation::read).forEach(order::add);
                return;
            }
            Format.Item item = item(part, names.computeIfAbsent(field, unused -> sheet.place(field.cell)));
            if ((field.isItem() ? items.put(Integer.valueOf(field.name), item) : members.put(field.name, item))
                    != null) {
                error(part.first, "another cell of this row gives the same field. Empty one of the two");
            }
        });
        if (!items.isEmpty() && !members.isEmpty()) {
            error(
                    filled.first,
                    "this row fills both numbered and named columns of one field, which is either a list or an object");
        }
        Map<String, Format.Item> ordered = new LinkedHashMap<>();
        order.stream()
                .filter(members::containsKey)
                .forEach(member -> ordered.put(member, requireNonNull(members.get(member))));
        ordered.putAll(members);
        return new Format.Item(
                items.isEmpty() ? ordered : List.copyOf(items.values()), sheet.place(filled.first), name);
    }

    /** A cell, or one line of it. */
    private Format.Item value(Cell cell, String written, Format.Place name) {
        String text = Notation.read(written);
        Object value = switch (written) {
            case Notation.NULL -> null;
            case Notation.EMPTY_LIST -> List.of();
            case Notation.EMPTY_OBJECT -> Map.of();
            default -> untyped(cell, written, text, name);
        };
        return new Format.Item(value, sheet.place(cell, text), name);
    }

    private Object untyped(Cell cell, String written, String text, Format.Place name) {
        if (written.contains("\n") || written.contains("\r")) {
            List<Format.Item> items = new ArrayList<>();
            lines(written).forEach(line -> {
                allowance.values(1);
                items.add(value(cell, line, name));
            });
            return new Format.Untyped(text, text, items, null);
        }
        return Notation.flag(written)
                .<Object>map(flag -> new Format.Untyped(text, flag, List.of(), null))
                .or(() -> (cell.numeric() ? Numerals.PLAIN : numerals)
                        .read(written)
                        .map(number -> new Format.Untyped(text, number.value(), List.of(), number.doubt())))
                .orElse(text);
    }

    private static Stream<String> lines(String cell) {
        return cell.lines().map(Notation::trim).filter(line -> !line.isEmpty());
    }

    private void error(Cell cell, String message) {
        if (errors++ < MOST_ERRORS) {
            sheet.place(cell).error(message);
        }
    }
}
