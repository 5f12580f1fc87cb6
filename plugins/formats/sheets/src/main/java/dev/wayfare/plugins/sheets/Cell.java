package dev.wayfare.plugins.sheets;

import org.jspecify.annotations.Nullable;

/**
 * A cell that is not empty.
 *
 * @param row from 1, as the column is
 * @param text without the spaces around it
 * @param numeric whether a workbook holds it as a number, so that a point in it is a decimal point
 * @param trouble why it cannot be used, in a column that is read
 */
record Cell(
        int row,
        int column,
        String text,
        boolean numeric,
        @Nullable String trouble) {

    static final String FAILED = "the spreadsheet's formula has failed here. Mend it, and save again";

    /** A cell that holds text, which is all that a CSV file has. */
    static Cell of(int row, int column, String written) {
        String text = Notation.trim(written).replace("\r\n", "\n");
        return new Cell(row, column, text, false, Notation.isError(text) ? FAILED : null);
    }
}
