package dev.wayfare.core.formula;

import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a formula into tokens, one ahead of the parser. */
final class Tokens {
    enum Kind {
        NUMBER,
        NAME,
        ID,
        SYMBOL,
        END
    }

    record Token(Kind kind, String text, int start, int end) {}

    static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+";
    static final Set<String> KEYWORDS = Set.of("and", "or", "not", "true", "false", "if", "let");

    /** Only what is beyond ASCII goes through patterns, which are slow for a large game. */
    private static final Pattern WORD = Pattern.compile(NAME);

    private static final Pattern SPACE = Pattern.compile("\\p{Z}");
    private static final char LAST_ASCII = 127;

    private final String text;
    private final Spot spot;

    private Token next;
    private int end;

    Tokens(String text, Spot spot) {
        this.text = text;
        this.spot = spot;

        next = scan(0);
    }

    Token peek() {
        return next;
    }

    /** Where the last token that was taken ends. */
    int end() {
        return end;
    }

    Token take() {
        Token taken = next;
        end = taken.end();
        next = scan(end);
        return taken;
    }

    boolean sees(String symbol) {
        return next.kind() == Kind.SYMBOL && next.text().equals(symbol);
    }

    boolean sees(String... symbols) {
        for (String symbol : symbols) {
            if (sees(symbol)) {
                return true;
            }
        }
        return false;
    }

    /** Takes a word that is a keyword only here, and so may still be a stat's name. */
    boolean skipWord(String word) {
        boolean seen = next.kind() == Kind.NAME && next.text().equals(word);
        if (seen) {
            take();
        }
        return seen;
    }

    boolean skip(String symbol) {
        boolean seen = sees(symbol);
        if (seen) {
            take();
        }
        return seen;
    }

    void expect(String symbol) {
        if (!skip(symbol)) {
            throw unexpected(Spelling.quote(symbol));
        }
    }

    Mistake unexpected(String wanted) {
        String found = next.kind() == Kind.END ? "the formula ends" : "found " + Spelling.quote(next.text());
        String tip = sees("=") ? ". To compare, write ==" : sees(",") ? ". A fraction is written with a dot" : "";
        return mistake("expected " + wanted + ", but " + found + tip);
    }

    /** A mistake at the next token. */
    Mistake mistake(String message) {
        return spot.inString(next.start(), next.end() - next.start()).mistake(message);
    }

    /** The character there, or 0 past the end. */
    private char at(int index) {
        return index < text.length() ? text.charAt(index) : 0;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private static boolean isSpace(char c) {
        return c == ' '
                || (c >= '\t' && c <= '\r')
                || (c > LAST_ASCII && SPACE.matcher(String.valueOf(c)).matches());
    }

    private int afterDigits(int from) {
        int to = from;
        while (isDigit(at(to))) {
            to++;
        }
        return to;
    }

    private int afterNumber(int from) {
        int to = afterDigits(from);
        to = at(to) == '.' && isDigit(at(to + 1)) ? afterDigits(to + 1) : to;
        int exponent = at(to + 1) == '+' || at(to + 1) == '-' ? to + 2 : to + 1;
        return (at(to) == 'e' || at(to) == 'E') && isDigit(at(exponent)) ? afterDigits(exponent) : to;
    }

    /** Where a name with no dot ends, which is where it starts if there is none. */
    private int afterWord(int from) {
        int to = from;
        while (isLetter(at(to)) || (to > from && isDigit(at(to)))) {
            to++;
        }
        if (at(to) <= LAST_ASCII) {
            return to;
        }
        Matcher word = WORD.matcher(text).region(from, text.length());
        return word.lookingAt() ? word.end() : from;
    }

    private Token token(Kind kind, int start, int to) {
        return new Token(kind, text.substring(start, to), start, to);
    }

    private Token scan(int from) {
        int start = from;
        while (isSpace(at(start))) {
            start++;
        }
        char c = at(start);
        if (start == text.length()) {
            return token(Kind.END, start, start);
        } else if (isDigit(c) || (c == '.' && isDigit(at(start + 1)))) {
            return token(Kind.NUMBER, start, afterNumber(start));
        } else if ((c == '\'' || c == '"') && text.indexOf(c, start + 1) > 0) {
            return token(Kind.ID, start, text.indexOf(c, start + 1) + 1);
        } else if (at(start + 1) == c && (c == '&' || c == '|')) {
            return token(Kind.SYMBOL, start, start + 2);
        } else if (at(start + 1) == '=' && "<>=!+*-".indexOf(c) >= 0) {
            return token(Kind.SYMBOL, start, start + 2);
        } else if ("-+*/%<>=!?:(),.[]".indexOf(c) >= 0) {
            return token(Kind.SYMBOL, start, start + 1);
        }
        int to = afterWord(start);
        if (to == start) {
            throw stray(start);
        }
        while (at(to) == '.' && afterWord(to + 1) > to + 1) {
            to = afterWord(to + 1);
        }
        Token name = token(Kind.NAME, start, to);
        String lower = name.text().toLowerCase(Locale.ROOT);
        return KEYWORDS.contains(lower) ? new Token(Kind.SYMBOL, lower, start, to) : name;
    }

    private Mistake stray(int start) {
        String stray = Character.toString(text.codePointAt(start));
        return spot.inString(start, 1)
                .mistake(
                        switch (stray) {
                            case "'", "\"" -> "this quote is never closed";
                            case "‘", "’", "“", "”" -> "this is a curly quote. Write ids in straight ones, like 'this'";
                            case "&", "|" -> "write " + stray + stray + " here";
                            case "^" -> "there is no ^. Write pow(a, b)";
                            case ";" -> "there is no ;. Write each effect as its own item in the list";
                            case "−", "–", "—" -> "this is a dash. Write a plain minus (-)";
                            default -> Spelling.quote(stray) + " has no meaning in a formula";
                        });
    }
}
