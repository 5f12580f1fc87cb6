package dev.wayfare.plugins.terminal;

/** How far the text of a question has been scrolled. */
final class Scroll {
    private int first;
    private int page = 1;

    /** The first line to show, where there are so many and only so many fit. */
    int first(int lines, int shown) {
        page = Math.max(1, shown - 1);
        first = Math.max(0, Math.min(first, lines - shown));
        return first;
    }

    /** Follows the end of an escape sequence, if it is Page Up, Page Down, Home or End. */
    void press(String sequence) {
        first = switch (sequence) {
            case "5~" -> first - page;
            case "6~" -> first + page;
            case "H", "1~" -> 0;
            case "F", "4~" -> Integer.MAX_VALUE / 2;
            default -> first;
        };
    }
}
