package dev.wayfare.plugins.sheets;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a kind's entries out as the rows that {@link ContentTable} reads. */
final class ContentRows {
    /** The columns under one step, by the next. */
    private static final class Columns {
        final List<String> order = new ArrayList<>();
        final Map<String, Columns> children = new HashMap<>();

        /** By the entry's id. */
        final Map<String, String> cells = new HashMap<>();

        /** The names of each entry's members here, where their order may matter. */
        final Map<String, List<String>> members = new HashMap<>();

        /** Adds the steps that are new, each before the one that follows it here. */
        void include(List<String> steps) {
            int at = order.size();
            for (int i = steps.size() - 1; i >= 0; i--) {
                if (children.putIfAbsent(steps.get(i), new Columns()) == null) {
                    order.add(at, steps.get(i));
                } else {
                    at = order.indexOf(steps.get(i));
                }
            }
        }

        Columns child(String step) {
            return requireNonNull(children.get(step));
        }
    }

    /** In {@code collections}, a type in brackets is not that type alone. */
    private final boolean bracketsCount;

    private final Map<String, Map<String, String>> columns = new LinkedHashMap<>();

    private ContentRows(String kind) {
        bracketsCount = kind.equalsIgnoreCase("collections");
    }

    static List<List<String>> of(String kind, Map<String, @Nullable Object> entries) {
        ContentRows layout = new ContentRows(kind);
        Columns root = new Columns();
        entries.forEach((id, entry) -> {
            if (!Map.of().equals(entry)) {
                layout.put(root, id, entry);
            }
        });
        root.members.clear();
        layout.collect("", root);
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(ContentTable.ID, layout.columns.keySet().stream().map(Notation::write)));
        for (String id : entries.keySet()) {
            String cell = id.startsWith("#") || id.startsWith("\"") || id.equals(ContentTable.ID)
                    ? '"' + id + '"'
                    : Notation.write(id);
            rows.add(row(cell, layout.columns.values().stream().map(cells -> cells.getOrDefault(id, ""))));
        }
        return rows;
    }

    private static List<String> row(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }

    private void put(Columns here, String id, @Nullable Object value) {
        if (value instanceof Map<?, ?> members && !members.isEmpty()) {
            List<String> names = members.keySet().stream().map(String::valueOf).toList();
            here.include(names.stream().map(Header::spell).toList());
            names.forEach(name -> put(here.child(Header.spell(name)), id, members.get(name)));
            if (!isRecord(members)) {
                here.members.put(id, names);
            }
        } else if (value instanceof List<?> items && !items.isEmpty()) {
            putList(here, id, items);
        } else {
            here.cells.put(id, cell(value));
        }
    }

    private void putList(Columns here, String id, List<?> items) {
        if (fitsOneCell(items)) {
            here.cells.put(id, items.stream().map(ContentRows::cell).collect(Collectors.joining("\n")));
            return;
        }
        here.include(IntStream.range(0, items.size()).mapToObj(String::valueOf).toList());
        for (int i = 0; i < items.size(); i++) {
            put(here.child(String.valueOf(i)), id, items.get(i));
        }
    }

    /** Wordings do not, since the lines of a text's cell are one text. */
    private boolean fitsOneCell(List<?> items) {
        return !bracketsCount
                && items.stream()
                        .noneMatch(item -> item == null
                                || item instanceof Map
                                || item instanceof List
                                || item instanceof Format.Keyed
                                || cell(item).lines().count() > 1)
                && !Notation.startsLikeFormula(cell(items.get(0)));
    }

    /** The members of a map are all of one type. Those of a record are not, and their order means nothing. */
    private static boolean isRecord(Map<?, ?> members) {
        return members.values().stream()
                        .filter(Objects::nonNull)
                        .map(ContentRows::isText)
                        .distinct()
                        .count()
                > 1;
    }

    private static boolean isText(Object value) {
        return value instanceof Format.Keyed
                || (value instanceof List<?> items && items.stream().anyMatch(Format.Keyed.class::isInstance));
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof Format.Untyped open) {
            // A comma would be read by the habits of the sheet that it came from.
            return open.text().contains(",") && open.doubt() == null ? cell(open.guess()) : open.text();
        } else if (value instanceof Format.Keyed text) {
            return Notation.write(text.text());
        } else if (value instanceof String text) {
            return Notation.write(text);
        }
        return value instanceof Double number ? Numerals.write(number) : String.valueOf(value);
    }

    private void collect(String path, Columns here) {
        if (!here.cells.isEmpty()) {
            columns.put(path.isEmpty() ? Header.VALUE : path, here.cells);
        }
        String prefix = path.isEmpty() ? "" : path + ".";
        Map<String, String> orders = new HashMap<>();
        here.members.forEach((id, names) -> {
            List<Integer> places =
                    names.stream().map(Header::spell).map(here.order::indexOf).toList();
            if (!places.equals(places.stream().sorted().toList())) {
                orders.put(id, names.stream().map(Notation::write).collect(Collectors.joining("\n")));
            }
        });
        if (!orders.isEmpty()) {
            columns.put(prefix + Header.ORDER, orders);
        }
        here.order.forEach(step -> collect(prefix + step, here.child(step)));
    }
}
