package dev.wayfare.plugins.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A workbook's cells with no zip and no XML around them, as an exported page reads them. */
final class Unpacked {
    private static final String START = "wayfare-cells\n";

    private Unpacked() {}

    /** One record of CSV for each sheet, and then one for each of its cells. */
    static byte[] write(List<Sheet> sheets) {
        StringBuilder text = new StringBuilder(START);
        for (Sheet sheet : sheets) {
            text.append(CSVFormat.DEFAULT.format(sheet.name(), sheet.hidden(), (int) sheet.delimiter()))
                    .append('\n');
            sheet.rows().stream()
                    .flatMap(List::stream)
                    .forEach(cell -> text.append(CSVFormat.DEFAULT.format(
                                    cell.row(),
                                    cell.column(),
                                    cell.text(),
                                    cell.numeric(),
                                    requireNonNullElse(cell.trouble(), "")))
                            .append('\n'));
        }
        return text.toString().getBytes(UTF_8);
    }

    /** Nothing if the bytes are not of this form. */
    static Optional<List<Sheet>> read(byte[] bytes) {
        if (!new String(bytes, 0, Math.min(bytes.length, START.length()), UTF_8).equals(START)) {
            return Optional.empty();
        }
        List<Sheet> sheets = new ArrayList<>();
        try (CSVParser records =
                CSVFormat.DEFAULT.parse(new StringReader(new String(bytes, UTF_8).substring(START.length())))) {
            for (CSVRecord each : records) {
                if (each.size() == 3) {
                    sheets.add(new Sheet(
                            each.get(0),
                            Boolean.parseBoolean(each.get(1)),
                            (char) Integer.parseInt(each.get(2)),
                            new ArrayList<>(),
                            null));
                } else {
                    add(
                            new Cell(
                                    Integer.parseInt(each.get(0)),
                                    Integer.parseInt(each.get(1)),
                                    each.get(2),
                                    Boolean.parseBoolean(each.get(3)),
                                    each.get(4).isEmpty() ? null : each.get(4)),
                            sheets.get(sheets.size() - 1).rows());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.of(sheets);
    }

    private static void add(Cell cell, List<List<Cell>> rows) {
        if (rows.isEmpty() || rows.get(rows.size() - 1).get(0).row() != cell.row()) {
            rows.add(new ArrayList<>());
        }
        rows.get(rows.size() - 1).add(cell);
    }
}
