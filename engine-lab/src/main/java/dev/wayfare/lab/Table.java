package dev.wayfare.lab;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/**
 * Part of a result.
 *
 * @param rows each cell is a String, a Long, a Double, a {@link Share}, or null where there is no figure
 */
public record Table(String id, String title, List<String> columns, List<List<@Nullable Object>> rows) {
    /** A number from 0 to 1, which people read as a percentage. */
    public record Share(double value) {}

    static Table of(String id, String title, String... columns) {
        return new Table(id, title, List.of(columns), new ArrayList<>());
    }

    void add(@Nullable Object... cells) {
        rows.add(Arrays.asList(Arrays.copyOf(cells, columns.size())));
    }

    /** The rows as people read them: rounded, and with no control character. */
    public List<List<String>> words() {
        return rows.stream().map(row -> row.stream().map(Table::word).toList()).toList();
    }

    static String word(@Nullable Object cell) {
        if (cell instanceof Share share) {
            return String.format(
                    Locale.ROOT,
                    share.value() != 0 && Math.abs(share.value()) < 0.001 ? "%.3f%%" : "%.1f%%",
                    100 * share.value());
        } else if (cell instanceof Double number) {
            boolean small = Math.abs(number) < 0.1;
            return number == Math.rint(number)
                    ? plain(number)
                    : String.format(Locale.ROOT, small ? "%.4f" : "%.2f", number);
        }
        return cell == null ? "" : cell.toString().replaceAll("\\p{Cc}", " ");
    }

    static String plain(double number) {
        return !Double.isFinite(number)
                ? "unknown"
                : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Writes this table alone as CSV, with no number rounded. */
    public void writeCsv(Appendable out) throws IOException {
        CSVPrinter csv = new CSVPrinter(out, CSVFormat.RFC4180);
        csv.printRecord(columns.stream().map(Table::exact));
        for (List<@Nullable Object> row : rows) {
            csv.printRecord(row.stream().map(Table::exact));
        }
        csv.flush();
    }

    /** Writes tables as CSV, one under another: each row starts with its table's id, and no number is rounded. */
    public static void writeCsv(List<Table> tables, Appendable out) throws IOException {
        CSVPrinter csv = new CSVPrinter(out, CSVFormat.RFC4180);
        int width = 1
                + tables.stream()
                        .mapToInt(table -> table.columns().size())
                        .max()
                        .orElse(0);
        for (Table table : tables) {
            csv.printRecord(record("table", table.columns(), width));
            for (List<@Nullable Object> row : table.rows()) {
                csv.printRecord(record(table.id(), row, width));
            }
        }
        csv.flush();
    }

    private static List<String> record(String first, List<?> cells, int width) {
        Stream<String> padding = Stream.generate(() -> "");
        return Stream.concat(Stream.concat(Stream.of(first), cells.stream().map(Table::exact)), padding)
                .limit(width)
                .toList();
    }

    /** A spreadsheet would run a mod's id as a formula if it began with one of these signs. */
    private static String exact(@Nullable Object cell) {
        if (cell instanceof String text) {
            return word(text).replaceFirst("^(?=\\s*[=+@-])", "'");
        }
        return cell instanceof Share share
                ? plain(share.value())
                : cell instanceof Double number ? plain(number) : word(cell);
    }
}
