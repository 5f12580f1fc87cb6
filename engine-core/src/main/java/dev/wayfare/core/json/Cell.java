package dev.wayfare.core.json;

/**
 * A place in a table.
 *
 * @param sheet empty if the file is one table
 * @param row from 1, as the column is
 */
public record Cell(String sheet, int row, int column) {
    private static final int LETTERS = 26;

    /** As a spreadsheet names it, such as {@code cell B3}. */
    @Override
    public String toString() {
        StringBuilder letters = new StringBuilder();
        for (int rest = column; rest > 0; rest = (rest - 1) / LETTERS) {
            letters.insert(0, (char) ('A' + (rest - 1) % LETTERS));
        }
        return (sheet.isEmpty() ? "" : "sheet " + Spelling.quote(sheet) + ", ") + "cell " + letters + row;
    }
}
