package dev.wayfare.plugins.sheets;

import dev.wayfare.api.Format;
import org.jspecify.annotations.Nullable;

/** Why a file, or a part of one, cannot be read. */
final class Unreadable extends RuntimeException {
    private final String sheet;
    private final transient @Nullable Cell cell;

    /** For the file as a whole. */
    Unreadable(String message) {
        this("", null, message);
    }

    Unreadable(String sheet, @Nullable Cell cell, String message) {
        super(message, null, false, false);
        this.sheet = sheet;
        this.cell = cell;
    }

    void report(Format.File file) {
        (cell == null ? file.whole() : file.cell(sheet, cell.row(), cell.column(), cell.text()))
                .error(String.valueOf(getMessage()));
    }

    String describe() {
        return (cell == null ? "" : "in row " + cell.row() + ", ") + getMessage();
    }
}
