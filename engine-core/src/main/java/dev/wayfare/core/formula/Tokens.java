package dev.wayfare.core.formula;

import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.Arrays;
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

    private static final Pattern TOKEN = Pattern.compile("[\\s\\p{Z}]*+(?:"
            + "(?<NUMBER>(?:\\d++(?:\\.\\d++)?|\\.\\d++)(?:[eE][+-]?\\d++)?)"
            + "|(?<NAME>" + NAME + "(?:\\." + NAME + ")*+)"
            + "|(?<ID>'[^']*+'|\"[^\"]*+\")"
            + "|(?<SYMBOL>&&|\\|\\||[<>=!+*-]=|[-+*/%<>=!?:(),.\\[\\]])"
            + "|(?<END>\\z))?");

    private final String text;
    private final Spot spot;
    private final Matcher matcher;
    private Token next;
    private int end;

    Tokens(String text, Spot spot) {
        this.text = text;
        this.spot = spot;
        matcher = TOKEN.matcher(text);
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

    boolean sees(String... symbols) {
        return next.kind() == Kind.SYMBOL && Arrays.asList(symbols).contains(next.text());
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

    private Token scan(int from) {
        matcher.region(from, text.length()).lookingAt();
        for (Kind kind : Kind.values()) {
            String group = kind.name();
            String found = matcher.group(group);
            if (found != null) {
                String lower = found.toLowerCase(Locale.ROOT);
                return kind == Kind.NAME && KEYWORDS.contains(lower)
                        ? new Token(Kind.SYMBOL, lower, matcher.start(group), matcher.end())
                        : new Token(kind, found, matcher.start(group), matcher.end());
            }
        }
        String stray = Character.toString(text.codePointAt(matcher.end()));
        throw spot.inString(matcher.end(), 1)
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
