package dev.wayfare.plugins.sheets;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How a text is spelt in a cell, so that neither a spreadsheet nor this plugin takes it for something else. */
final class Notation {
    static final String NULL = "null";
    static final String EMPTY_LIST = "[]";
    static final String EMPTY_OBJECT = "{}";

    /** A spreadsheet writes a flag into CSV in its user's language. */
    private static final Pattern TRUE =
            Pattern.compile("(?i:true)|WAHR|VRAI|VERDADERO|VERDADEIRO|VERO|WAAR|PRAWDA|ИСТИНА");

    private static final Pattern FALSE = Pattern.compile("(?i:false)|FALSCH|FAUX|FALSO|ONWAAR|FAŁSZ|ЛОЖЬ");
    private static final Pattern ERROR = Pattern.compile("#(N/A|NV|Н/Д|[\\p{Lu}/0¡¿]{3,12}[!?])|(Err|Fehler):\\d{3}");
    private static final Pattern FORMULA = Pattern.compile("[=+@-]");

    /** What a spreadsheet may turn into a number, a date or a time. */
    private static final Pattern FIGURES = Pattern.compile(
            "(?i)(?=.*\\d)([\\d\\h.,:/%()\\p{Sc}+-]|(?<=\\d)[et](?=[\\d+-])|[ap]m|" + Numerals.MONTH + "){1,40}");

    private Notation() {}

    /** The text that a cell stands for. */
    static String read(String cell) {
        if (isQuoted(cell)) {
            return cell.substring(1, cell.length() - 1);
        }
        return cell.startsWith("'") && needsApostrophe(cell) ? cell.substring(1) : cell;
    }

    /** The cell that stands for a text. */
    static String write(String text) {
        return needsQuotes(text) ? '"' + text + '"' : needsApostrophe(text) ? "'" + text : text;
    }

    static Optional<Boolean> flag(String cell) {
        return TRUE.matcher(cell).matches()
                ? Optional.of(true)
                : FALSE.matcher(cell).matches() ? Optional.of(false) : Optional.empty();
    }

    static boolean isError(String cell) {
        return ERROR.matcher(cell).matches();
    }

    static boolean startsLikeFormula(String cell) {
        return FORMULA.matcher(cell).lookingAt();
    }

    /** Without the spaces around it, of any width. */
    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF';
    }

    private static boolean needsQuotes(String text) {
        return text.isEmpty() || trim(text).length() < text.length();
    }

    private static boolean isQuoted(String cell) {
        return cell.length() > 1
                && cell.startsWith("\"")
                && cell.endsWith("\"")
                && needsQuotes(cell.substring(1, cell.length() - 1));
    }

    /** It looks past apostrophes, so that a text which starts with one where that would be dropped gets a second. */
    private static boolean needsApostrophe(String text) {
        String rest = text.replaceFirst("^'++", "");
        return startsLikeFormula(rest)
                || isQuoted(rest)
                || isError(rest)
                || Set.of(NULL, EMPTY_LIST, EMPTY_OBJECT).contains(rest)
                || flag(rest.toUpperCase(Locale.ROOT)).isPresent()
                || FIGURES.matcher(rest).matches()
                || Numerals.PLAIN.read(rest).isPresent();
    }
}
