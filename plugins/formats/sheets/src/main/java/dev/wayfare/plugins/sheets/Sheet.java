package dev.wayfare.plugins.sheets;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a sheet or a CSV file, without the rows that are empty.
 *
 * @param name empty for a CSV file
 * @param file null unless it is in a mod
 */
record Sheet(String name, boolean hidden, char delimiter, List<List<Cell>> rows, Format.@Nullable File file) {
    /** What spreadsheets call a new sheet, in their most common languages. */
    private static final Pattern UNNAMED = Pattern.compile(
            "(?iu)|(Sheet|Tabelle|Tabellenblatt|Feuil|Feuille|Hoja|Foglio|Planilha|Página|Blad|Arkusz|Лист|Аркуш|工作表|シート|시트) ?\\d*");

    boolean isUnnamed() {
        return UNNAMED.matcher(name).matches();
    }

    Sheet in(Format.File owner) {
        return new Sheet(name, hidden, delimiter, rows, owner);
    }

    /** This sheet from its header on, which is the first row that has the key. Whatever is above that is a title. */
    Optional<Sheet> table(String key) {
        return IntStream.range(0, rows.size())
                .filter(i -> isHeader(rows.get(i), key))
                .mapToObj(i -> new Sheet(name, hidden, delimiter, rows.subList(i, rows.size()), file))
                .findFirst();
    }

    static boolean isHeader(List<Cell> row, String key) {
        return row.stream().anyMatch(cell -> cell.text().equalsIgnoreCase(key));
    }

    List<Cell> header() {
        return rows.get(0);
    }

    /** The rows under the header, but for those that repeat it. */
    List<List<Cell>> body() {
        List<String> header = texts(header());
        return rows.stream().filter(row -> !texts(row).equals(header)).toList();
    }

    private static List<String> texts(List<Cell> row) {
        return row.stream().map(Cell::text).toList();
    }

    Format.Place place(Cell cell) {
        return place(cell, cell.text());
    }

    /** A cell, for the part of it that is this text. */
    Format.Place place(Cell cell, String text) {
        return requireNonNull(file).cell(name, cell.row(), cell.column(), text);
    }
}
