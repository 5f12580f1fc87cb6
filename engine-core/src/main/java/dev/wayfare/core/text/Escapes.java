package dev.wayfare.core.text;

import java.util.regex.Pattern;

/**
 * Hides from ICU the characters that it would misread in an ordinary sentence, each behind a private-use character. The
 * text keeps its length, so a place in it is still the place where it was written.
 */
final class Escapes {
    static final char DOT = '\uE000';

    /** It ends the name under which {@code select} is given an argument, since that wants a word and never a number. */
    static final char AS_WORD = '\uE003';

    private static final char HYPHEN = '\uE001';
    private static final char APOSTROPHE = '\uE002';
    private static final Pattern NAME = Pattern.compile("(?<=\\{)\\s*+[\\p{L}_][\\p{L}\\p{N}_.]*+(?=\\s*[,}])");
    private static final Pattern CASE = Pattern.compile("(?<=[\\s,}])[\\p{L}\\p{N}_.-]++(?=\\s*\\{)");
    private static final Pattern QUOTE = Pattern.compile("''|'[{}#]++'|'(?=[{}#])");

    private Escapes() {}

    /** Lets a placeholder's name have dots, and a case of a {@code select} have dots and hyphens. */
    static String names(String written) {
        if (written.indexOf('{') < 0) {
            return written;
        }
        String dotted = NAME.matcher(written).replaceAll(name -> name.group().replace('.', DOT));
        return dotted.contains("select") ? CASE.matcher(dotted).replaceAll(word -> word(word.group())) : dotted;
    }

    static String word(String word) {
        return word.replace('.', DOT).replace('-', HYPHEN);
    }

    /** Makes an apostrophe before a brace an apostrophe, unless it only quotes that brace. */
    static String apostrophes(String pattern) {
        if (pattern.indexOf('\'') < 0) {
            return pattern;
        }
        return QUOTE.matcher(pattern)
                .replaceAll(quote -> quote.group().length() == 1 ? String.valueOf(APOSTROPHE) : quote.group());
    }

    static String undo(String escaped) {
        return escaped.replace(DOT, '.')
                .replace(HYPHEN, '-')
                .replace(APOSTROPHE, '\'')
                .replace(String.valueOf(AS_WORD), "");
    }
}
