package dev.wayfare.plugins.sheets;

import dev.wayfare.api.Format;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a translator's table. A row with a mistake is left out, and the others are used. */
final class TranslationTable {
    static final String KEY = "key";
    static final String SOURCE = "source";
    static final String TRANSLATION = "translation";
    static final String WHERE = "where";

    /** The source as it was when the row was translated, if it has changed since. */
    static final String WAS = "was";

    private static final Pattern WORDING = Pattern.compile("(?s)(.*)\\[(\\d{1,6})]");
    private static final int MOST_ERRORS = 50;

    private final Sheet sheet;
    private final Map<String, Integer> columns;
    private final Map<String, TreeMap<Integer, List<Cell>>> keys = new LinkedHashMap<>();
    private int errors;

    TranslationTable(Sheet sheet) {
        this.sheet = sheet;
        columns = columns(sheet);
    }

    /** Where a table has those of our columns that it has. Any other is the translator's own. */
    static Map<String, Integer> columns(Sheet sheet) {
        Map<String, Integer> columns = new HashMap<>();
        for (Cell cell : sheet.header()) {
            String name = cell.text().toLowerCase(Locale.ROOT);
            if (Set.of(KEY, SOURCE, TRANSLATION, WHERE, WAS).contains(name)
                    && columns.put(name, cell.column()) != null) {
                throw new Unreadable(sheet.name(), cell, "an earlier column has this name too. Remove or rename one");
            }
        }
        if (!columns.containsKey(TRANSLATION)) {
            throw new Unreadable(
                    sheet.name(), sheet.header().get(0), "the header has no column \"" + TRANSLATION + "\"");
        }
        return columns;
    }

    /** The key of a row for one of a text's wordings, which count from 0. */
    static String rowKey(String key, int wording) {
        return wording == 0 && !WORDING.matcher(key).matches() ? key : key + "[" + (wording + 1) + "]";
    }

    void addTo(Format.Reading reading, String language) {
        sheet.body().forEach(this::read);
        Map<String, Format.Item> texts = new LinkedHashMap<>();
        Map<String, Format.Item> sources = new LinkedHashMap<>();
        keys.forEach((key, rows) -> {
            Format.Place name =
                    sheet.place(cell(rows.firstEntry().getValue(), KEY).orElseThrow());
            texts.put(key, wordings(rows.values().stream().flatMap(row -> cell(row, TRANSLATION).stream()), name));
            sources.put(
                    key,
                    wordings(
                            rows.values().stream().flatMap(row -> cell(row, WAS).or(() -> cell(row, SOURCE)).stream()),
                            name));
        });
        Format.Place whole = sheet.place(sheet.header().get(0));
        reading.translation(language, new Format.Item(texts, whole), new Format.Item(sources, whole));
    }

    private void read(List<Cell> row) {
        Cell translation = cell(row, TRANSLATION).orElse(null);
        Cell key = cell(row, KEY).orElse(null);
        if (translation == null || (key != null && key.text().startsWith("#"))) {
            return;
        }
        int last = sheet.header().get(sheet.header().size() - 1).column();
        if (key == null) {
            error(translation, "this row has no key");
        } else if (translation.trouble() != null) {
            error(translation, translation.trouble());
        } else if (sheet.name().isEmpty()
                && translation.column() == last
                && row.get(row.size() - 1).column() > last) {
            error(translation, "it goes on past the last column. Put it in quotes");
        } else {
            String name = Notation.read(key.text());
            Matcher wording = WORDING.matcher(name);
            boolean numbered = wording.matches();
            List<Cell> earlier = keys.computeIfAbsent(numbered ? wording.group(1) : name, unused -> new TreeMap<>())
                    .putIfAbsent(numbered ? Integer.parseInt(wording.group(2)) : 1, row);
            if (earlier != null) {
                error(key, "row " + earlier.get(0).row() + " has this key too. Remove one");
            }
        }
    }

    private Format.Item wordings(Stream<Cell> cells, Format.Place name) {
        List<Format.Item> items = cells.map(cell -> {
                    String text = Notation.read(cell.text());
                    return new Format.Item(text, sheet.place(cell, text));
                })
                .toList();
        return new Format.Item(items, items.isEmpty() ? name : items.get(0).at(), name);
    }

    private Optional<Cell> cell(List<Cell> row, String name) {
        int column = columns.getOrDefault(name, 0);
        return row.stream().filter(cell -> cell.column() == column).findFirst();
    }

    private void error(Cell cell, String message) {
        if (errors++ < MOST_ERRORS) {
            sheet.place(cell).error(message);
        }
    }
}
