package dev.wayfare.plugins.sheets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** CSV and TSV. */
final class Delimited {
    /** Excel's way to name the delimiter. It shows no row for that line. */
    private static final Pattern HINT = Pattern.compile("(?i)\"?sep=([,;\t|])\"?[,;\t]*+(\r\n?|\n)");

    private Delimited() {}

    /** Reads a table whose header has that key. */
    static Sheet read(String text, boolean tabs, String key, Allowance allowance) {
        Matcher hint = HINT.matcher(text);
        String table = hint.lookingAt() ? text.substring(hint.end()) : text;
        char delimiter = hint.lookingAt() ? hint.group(1).charAt(0) : delimiter(table, tabs ? "\t,;" : ",;\t", key);
        CSVFormat format = format(delimiter);
        // Google Sheets quotes nothing in TSV, so a text there may well start with a quotation mark.
        if (tabs && delimiter == '\t' && !isWellQuoted(table, format)) {
            format = format.builder().setQuote(null).get();
        }
        List<List<Cell>> rows = new ArrayList<>();
        scan(table, format, row -> {
            row.forEach(allowance::cell);
            return rows.add(row);
        });
        return new Sheet("", false, delimiter, rows, null);
    }

    /** The delimiter that finds the header soonest. */
    private static char delimiter(String text, String candidates, String key) {
        return (char) candidates
                .chars()
                .boxed()
                .min(Comparator.comparingInt(candidate -> headerRow(text, (char) (int) candidate, key)))
                .orElseThrow()
                .intValue();
    }

    private static int headerRow(String text, char delimiter, String key) {
        int[] found = {Integer.MAX_VALUE};
        try {
            scan(text, format(delimiter).builder().setTrailingData(true).get(), row -> {
                boolean header = Sheet.isHeader(row, key);
                found[0] = header ? row.get(0).row() : found[0];
                return !header;
            });
            return found[0];
        } catch (Unreadable withThisDelimiter) {
            return Integer.MAX_VALUE;
        }
    }

    private static boolean isWellQuoted(String text, CSVFormat format) {
        try {
            scan(text, format, row -> true);
            return true;
        } catch (Unreadable unquoted) {
            return false;
        }
    }

    private static CSVFormat format(char delimiter) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /** Shows each row that is not empty, until the answer is false. */
    private static void scan(String text, CSVFormat format, Predicate<List<Cell>> goOn) {
        int number = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                number++;
                List<Cell> row = new ArrayList<>();
                for (int i = 0; i < record.size(); i++) {
                    if (!Notation.trim(record.get(i)).isEmpty()) {
                        row.add(Cell.of(number, i + 1, record.get(i)));
                    }
                    if (row.size() > Header.WIDEST) {
                        throw new Unreadable("", row.get(Header.WIDEST), "a sheet has at most 16,384 columns");
                    }
                }
                if (!row.isEmpty() && !goOn.test(row)) {
                    return;
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new Unreadable(
                    "",
                    Cell.of(number + 1, 1, ""),
                    "a cell in this row starts with a quotation mark, but does not end with one. Put the whole cell in quotes, and double each quote within it");
        }
    }

    /** The byte order mark is what tells Excel that the file is UTF-8. */
    static String write(List<List<String>> rows, char delimiter) {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter printer = new CSVPrinter(text, format(delimiter))) {
            for (List<String> row : rows) {
                for (String cell : row) {
                    printer.print(cell);
                }
                printer.println();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
