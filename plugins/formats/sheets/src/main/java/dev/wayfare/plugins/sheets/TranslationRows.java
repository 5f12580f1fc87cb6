package dev.wayfare.plugins.sheets;

import static dev.wayfare.plugins.sheets.TranslationTable.KEY;
import static dev.wayfare.plugins.sheets.TranslationTable.SOURCE;
import static dev.wayfare.plugins.sheets.TranslationTable.TRANSLATION;
import static dev.wayfare.plugins.sheets.TranslationTable.WAS;
import static dev.wayfare.plugins.sheets.TranslationTable.WHERE;
import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Inspector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Lays texts out for a translator, with all that was written into the table which these rows replace. */
final class TranslationRows {
    private static final List<String> OURS = List.of(KEY, SOURCE, TRANSLATION, WHERE);

    private final List<List<String>> titles = new ArrayList<>();

    /** The headers of the translator's own columns, by a name that is none of ours. */
    private final Map<String, String> own = new LinkedHashMap<>();

    /** The earlier rows in their order. A row is its cells as they are written, by the name of their column. */
    private final List<Map<String, String>> earlier = new ArrayList<>();

    /** The earlier row for each key, until a text claims it. */
    private final Map<String, Integer> unclaimed = new HashMap<>();

    private final Set<Integer> claimed = new HashSet<>();

    TranslationRows(Sheet sheet) {
        if (sheet.rows().isEmpty()) {
            return;
        }
        Sheet table =
                sheet.table(KEY).orElseThrow(() -> new Unreadable("no row has a cell \"key\", which marks the header"));
        Map<Integer, String> names = new HashMap<>();
        TranslationTable.columns(table).forEach((name, column) -> names.put(column, name));
        sheet.rows()
                .subList(0, sheet.rows().size() - table.rows().size())
                .forEach(row ->
                        titles.add(row.stream().map(TranslationRows::kept).toList()));
        for (List<Cell> row : table.rows()) {
            for (Cell cell : row) {
                if (names.putIfAbsent(cell.column(), "#" + cell.column()) == null) {
                    own.put("#" + cell.column(), row.equals(table.header()) ? kept(cell) : "");
                }
            }
        }
        for (List<Cell> cells : table.body()) {
            Map<String, String> row = new HashMap<>();
            cells.forEach(cell -> row.put(requireNonNull(names.get(cell.column())), kept(cell)));
            earlier.add(row);
            unclaimed.merge(
                    Notation.read(row.getOrDefault(KEY, "")).replaceFirst("(?<!])\\[1]$", ""),
                    earlier.size() - 1,
                    (first, next) -> earlier.get(first).containsKey(TRANSLATION) ? first : next);
        }
    }

    private static String kept(Cell cell) {
        return cell.trouble() != null ? cell.text() : Notation.write(Notation.read(cell.text()));
    }

    List<List<String>> with(List<Inspector.Passage> texts) {
        List<Map<String, String>> rows = new ArrayList<>();
        for (Inspector.Passage text : texts) {
            int wordings = Math.max(text.source().size(), text.translation().size());
            // Wordings are filled in from one side only: those that a translator left empty shift the others up.
            boolean begun = IntStream.range(0, wordings + 1)
                    .mapToObj(i -> unclaimed.get(TranslationTable.rowKey(text.key(), i)))
                    .anyMatch(row -> row != null && earlier.get(row).containsKey(TRANSLATION));
            for (int i = 0;
                    i < (begun ? text.source().size() : wordings)
                            || unclaimed.containsKey(TranslationTable.rowKey(text.key(), i));
                    i++) {
                rows.add(row(text, i, begun));
            }
        }
        IntStream.range(0, earlier.size())
                .filter(i -> !claimed.contains(i))
                .mapToObj(earlier::get)
                .filter(this::isWork)
                .forEach(rows::add);

        List<String> columns = new ArrayList<>(OURS);
        if (rows.stream().anyMatch(row -> row.containsKey(WAS))) {
            columns.add(WAS);
        }
        columns.addAll(own.keySet());
        List<List<String>> table = new ArrayList<>(titles);
        table.add(columns.stream().map(name -> own.getOrDefault(name, name)).toList());
        rows.forEach(row -> table.add(
                columns.stream().map(name -> row.getOrDefault(name, "")).toList()));
        return table;
    }

    /** Whether a person has written anything in an earlier row. */
    private boolean isWork(Map<String, String> row) {
        return row.containsKey(TRANSLATION)
                || !row.containsKey(WHERE)
                || row.keySet().stream().anyMatch(own::containsKey);
    }

    private Map<String, String> row(Inspector.Passage text, int wording, boolean begun) {
        String key = TranslationTable.rowKey(text.key(), wording);
        Map<String, String> row = new HashMap<>();
        Integer old = unclaimed.remove(key);
        if (old != null) {
            claimed.add(old);
            row.putAll(earlier.get(old));
        }
        List<String> sources = text.source().stream().map(Notation::write).toList();
        String was = row.getOrDefault(WAS, row.get(SOURCE));
        if (!begun && wording < text.translation().size()) {
            row.put(TRANSLATION, Notation.write(text.translation().get(wording)));
            was = wording < text.outdated().size()
                    ? Notation.write(text.outdated().get(wording))
                    : null;
        }
        row.remove(WAS);
        row.remove(SOURCE);
        if (was != null && row.containsKey(TRANSLATION) && !sources.contains(was)) {
            row.put(sources.isEmpty() ? SOURCE : WAS, was);
        }
        if (wording < sources.size()) {
            row.put(SOURCE, sources.get(wording));
        }
        row.put(KEY, Notation.write(key));
        row.put(WHERE, Notation.write(text.where()));
        return row;
    }
}
