package dev.wayfare.plugins.yarn.script;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Reads along one line of a script. */
final class Cursor {
    private static final int END = -1;
    /** What stands within words: middle dots, ties, a soft hyphen, and the joiners of Persian, Indic scripts and emoji. */
    private static final String JOINERS = "·・‿⁀\u00AD\u200C\u200D";

    final Script script;
    int at;
    private final int end;

    Cursor(At line) {
        script = line.script();
        at = line.start();
        end = line.end();
    }

    /** Text that is pasted from elsewhere brings other spaces, and a file may begin with a byte order mark. */
    static boolean isSpace(int c) {
        return c == '\t' || c == '\uFEFF' || Character.isSpaceChar(c);
    }

    /** The next character, or -1. */
    int peek() {
        return at < end ? script.text.codePointAt(at) : END;
    }

    boolean atEnd() {
        return at >= end;
    }

    /** Whether only spaces and a comment are left. */
    boolean isDone() {
        skipSpaces();
        return atEnd() || sees("//");
    }

    void skipSpaces() {
        while (!atEnd() && isSpace(peek())) {
            at++;
        }
    }

    boolean sees(String text) {
        return at + text.length() <= end && script.text.startsWith(text, at);
    }

    /** Takes a symbol, if it is next but for spaces. */
    boolean skip(String symbol) {
        skipSpaces();
        boolean seen = sees(symbol);
        at += seen ? symbol.length() : 0;
        return seen;
    }

    /** The same for a word, which must not be the start of a longer one. */
    boolean skipWord(String word) {
        int before = at;
        if (skip(word) && !continuesName(peek())) {
            return true;
        }
        at = before;
        return false;
    }

    void expect(String symbol) {
        if (!skip(symbol)) {
            throw expected(symbol);
        }
    }

    /** Takes characters while they pass a test. */
    At take(IntPredicate test) {
        int start = at;
        while (!atEnd() && test.test(peek())) {
            at += Character.charCount(peek());
        }
        return since(start);
    }

    At name(String wanted) {
        skipSpaces();
        if (!startsName(peek())) {
            throw expected(wanted);
        }
        return take(Cursor::continuesName);
    }

    /** Takes a formula of the engine's, up to the first of some symbols that is outside its quotes and brackets. */
    At formula(String... closers) {
        int start = at;
        int depth = 0;
        for (int quote = 0; !atEnd(); at++) {
            int next = peek();
            if (quote != 0 || next == '"' || next == '\'') {
                quote = quote == 0 ? next : next == quote ? 0 : quote;
            } else if (depth <= 0 && Arrays.stream(closers).anyMatch(this::sees)) {
                break;
            } else {
                depth += next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0;
            }
        }
        return since(start).stripped();
    }

    At since(int start) {
        return script.at(start, at);
    }

    At rest() {
        return script.at(at, end);
    }

    Slip expected(String wanted) {
        skipSpaces();
        int start = at;
        At found = continuesName(peek())
                ? take(Cursor::continuesName)
                : script.at(at, Math.min(end, at + Character.charCount(peek())));
        at = start;
        String tip =
                "“”„‘’«»".indexOf(peek()) >= 0 || peek() == '\'' ? ". A string stands in straight double quotes" : "";
        return found.slip(
                "expected " + wanted + ", but " + (atEnd() ? "the line ends" : "found " + found.quoted()) + tip);
    }

    static boolean startsName(int c) {
        return c == '_'
                || Character.isLetter(c)
                || (c > '§'
                        && switch (Character.getType(c)) {
                            case Character.OTHER_SYMBOL,
                                    Character.MODIFIER_SYMBOL,
                                    Character.OTHER_NUMBER,
                                    Character.LETTER_NUMBER,
                                    Character.UNASSIGNED -> true;
                            default -> false;
                        });
    }

    static boolean continuesName(int c) {
        return startsName(c) || Character.isDigit(c) || isMark(c) || JOINERS.indexOf(c) >= 0;
    }

    static boolean isMark(int c) {
        return Character.getType(c) == Character.NON_SPACING_MARK
                || Character.getType(c) == Character.COMBINING_SPACING_MARK;
    }
}
