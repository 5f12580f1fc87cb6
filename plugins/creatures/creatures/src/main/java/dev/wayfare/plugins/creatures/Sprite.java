package dev.wayfare.plugins.creatures;

/**
 * A picture of 16 by 16 cells.
 *
 * @param cells row by row, each the digit of a {@link Cell}
 */
public record Sprite(String cells, Element.Palette palette) {
    /** The cells along a side. */
    public static final int SIZE = 16;

    /** What a cell can be. */
    public enum Cell {
        EMPTY('0'),
        BODY('1'),
        SHADE('2'),
        FACE('3'),
        PATTERN('4'),
        OUTLINE('5');

        final char digit;

        Cell(char digit) {
            this.digit = digit;
        }
    }

    /** The cell in a column and a row, from the top left. Outside the picture it is empty. */
    public Cell at(int x, int y) {
        return x < 0 || y < 0 || x >= SIZE || y >= SIZE ? Cell.EMPTY : Cell.values()[cells.charAt(y * SIZE + x) - '0'];
    }

    /** That cell's colour, as {@code 0xAARRGGBB}. */
    public int colour(int x, int y) {
        String colour = switch (at(x, y)) {
            case EMPTY -> null;
            case BODY -> palette.body();
            case SHADE -> palette.shade();
            case FACE -> palette.face();
            case PATTERN -> palette.pattern();
            case OUTLINE -> palette.outline();
        };
        return colour == null ? 0 : 0xFF000000 | Integer.parseInt(colour.substring(1), 16);
    }
}
