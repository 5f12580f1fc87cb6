package dev.wayfare.plugins.sheets;

import dev.wayfare.api.JvmOnly;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads an xlsx file. Only this and {@link WorkbookSurvey} need the libraries for that, and only one call leads here. */
final class Workbook {
    /** The formats that are dates or times without saying so: ECMA-376, part 1, 18.8.30. */
    private static final Pattern DATE_IDS = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[[^\\]]*+]|(?i:general)");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final int LONGEST_FORMAT = 255;
    private static final int LARGEST_POWER = 330;

    private Workbook() {}

    /** Its sheets, but for those whose names start with #. */
    @JvmOnly
    static List<Sheet> read(byte[] bytes, Allowance allowance) {
        try {
            WorkbookSurvey survey = WorkbookSurvey.of(bytes, allowance);
            List<Sheet> sheets = new ArrayList<>();
            try (ReadableWorkbook book = new ReadableWorkbook(
                    new ByteArrayInputStream(bytes), new ReadingOptions(survey.hasStyles(), true))) {
                for (org.dhatim.fastexcel.reader.Sheet sheet : book.getSheets().toList()) {
                    if (!sheet.getName().strip().startsWith("#")) {
                        sheets.add(read(sheet, survey, allowance));
                    }
                }
            }
            return sheets;
        } catch (Unreadable refused) {
            throw refused;
        } catch (IOException | RuntimeException e) {
            throw new Unreadable("this is not a workbook, or it is damaged or has a password. Save it again as .xlsx");
        }
    }

    private static Sheet read(org.dhatim.fastexcel.reader.Sheet sheet, WorkbookSurvey survey, Allowance allowance)
            throws IOException {
        List<List<Cell>> rows = new ArrayList<>();
        try (Stream<Row> stream = sheet.openStream()) {
            stream.forEach(row -> {
                List<Cell> cells = row.stream()
                        .filter(Objects::nonNull)
                        .map(cell -> cell(cell, survey))
                        .filter(cell -> !cell.text().isEmpty())
                        .toList();
                cells.forEach(allowance::cell);
                if (!cells.isEmpty()) {
                    rows.add(cells);
                }
            });
        }
        return new Sheet(sheet.getName(), sheet.getVisibility() != SheetVisibility.VISIBLE, ',', rows, null);
    }

    private static Cell cell(org.dhatim.fastexcel.reader.Cell cell, WorkbookSurvey survey) {
        int row = cell.getAddress().getRow() + 1;
        int column = cell.getColumnIndex() + 1;
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return number(row, column, number, cell);
        } else if (value instanceof Boolean flag) {
            return Cell.of(row, column, flag ? "TRUE" : "FALSE");
        } else if (cell.getType() == CellType.ERROR) {
            return new Cell(row, column, Objects.toString(cell.getRawValue(), "#"), false, Cell.FAILED);
        } else if (value == null
                && cell.getFormula() != null
                && (cell.getRawValue() == null
                        || survey.lacksResult(cell.getAddress().toString()))) {
            return new Cell(
                    row,
                    column,
                    "=" + cell.getFormula(),
                    false,
                    "this formula was saved without its result. Open the file in a spreadsheet, and save it again");
        }
        return Cell.of(
                row,
                column,
                ESCAPE.matcher(cell.getText())
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16)))));
    }

    /** A number with all the digits that a spreadsheet keeps, as a percentage or with leading zeros if it is shown so. */
    private static Cell number(int row, int column, BigDecimal stored, org.dhatim.fastexcel.reader.Cell cell) {
        BigDecimal number = stored.round(Numerals.SHOWN).stripTrailingZeros();
        if (Math.abs((long) number.scale()) > LARGEST_POWER) {
            return new Cell(row, column, number.toString(), true, "this number is out of range");
        }
        String written = Objects.toString(cell.getDataFormatString(), "");
        String format = written.length() > LONGEST_FORMAT
                ? ""
                : LITERALS.matcher(written).replaceAll("");
        String text = number.toPlainString();
        if (format.matches("(?i).*[dmyhs].*")
                || DATE_IDS.matcher(String.valueOf(cell.getDataFormatId())).matches()) {
            return new Cell(
                    row,
                    column,
                    text,
                    true,
                    "this is a date or a time, which a spreadsheet makes of 1-2 or 1/2. Format the cell as text, and type it again");
        } else if (format.contains("%")) {
            text = number.movePointRight(2).toPlainString() + "%";
        } else if (format.matches("0+") && text.matches("\\d+")) {
            text = "0".repeat(Math.max(0, format.length() - text.length())) + text;
        }
        return new Cell(row, column, text, true, null);
    }
}
