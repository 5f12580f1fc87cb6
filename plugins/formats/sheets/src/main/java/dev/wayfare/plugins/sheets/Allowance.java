package dev.wayfare.plugins.sheets;

/** Counts what one mod's files grow into, since a small file can stand for a great deal. */
final class Allowance {
    static final int FILE_BYTES = 16 << 20;

    private static final long MOD_BYTES = 128L << 20;
    private static final int FILE_PARTS = 1_000_000;

    private long modBytes;
    private long bytes;
    private long characters;
    private long cells;
    private long values;

    void nextFile() {
        bytes = 0;
        characters = 0;
        cells = 0;
        values = 0;
    }

    /** Counts a part of a workbook. */
    void unpacked(int more) {
        bytes += more;
        grow(bytes, more);
    }

    /** Counts a cell. A workbook may keep one long text for any number of them. */
    void cell(Cell cell) {
        long before = Math.max(bytes, characters);
        characters += cell.text().length();
        grow(characters, Math.max(0, characters - before));
        count(++cells);
    }

    /** Counts the objects and the items of lists that cells make. */
    void values(int more) {
        values += more;
        count(values);
    }

    boolean isSpent() {
        return modBytes > MOD_BYTES;
    }

    private void grow(long file, long more) {
        modBytes += more;
        if (file > FILE_BYTES) {
            throw new Unreadable("this is larger than 16 MB unpacked, which is the limit");
        } else if (isSpent()) {
            throw new Unreadable("with this, the mod's sheets are larger than 128 MB unpacked, which is the limit");
        }
    }

    private static void count(long parts) {
        if (parts > FILE_PARTS) {
            throw new Unreadable(
                    "this has more than 1,000,000 values, which is the limit. Split it into several files");
        }
    }
}
