package dev.wayfare.browser.regex;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

/** Writes one of Java's patterns as JavaScript's, for the flag {@code v}. Its groups are named {@code g1} and so on. */
public final class Respelling {
    private static final String BREAK = "[\\n\\r\\x85\\u2028\\u2029]";
    private static final String END = "(?![\\s\\S])";
    private static final String LAST_LINE_END = "(?=(?:\\r\\n|" + BREAK + ")?" + END + ")";
    private static final Map<Character, String> CLASSES = Map.of(
            'd',
            "0-9",
            'w',
            "a-zA-Z0-9_",
            's',
            "\\t-\\r ",
            'h',
            "\\t\\p{Zs}\\u180e",
            'v',
            "\\n-\\r\\x85\\u2028\\u2029");
    private static final Map<String, String> POSIX = Map.of(
            "Lower",
            "a-z",
            "Upper",
            "A-Z",
            "Alpha",
            "a-zA-Z",
            "Digit",
            "0-9",
            "Alnum",
            "a-zA-Z0-9",
            "XDigit",
            "0-9a-fA-F",
            "Space",
            "\\t-\\r ",
            "Punct",
            "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e",
            "Cntrl",
            "\\x00-\\x1f\\x7f",
            "ASCII",
            "\\x00-\\x7f");

    public final String source;
    public final Map<String, Integer> names = new HashMap<>();
    public int groups;

    /** Whether each match must start where the last one ended. */
    public boolean sticky;

    private final String written;
    private int flags;
    private int at;
    private int helpers;

    public Respelling(String written, int flags) {
        this.written = written;
        this.flags = flags;
        source = (flags & Pattern.LITERAL) != 0 ? quoted(written) : sequence();
        if (at < written.length() && (flags & Pattern.LITERAL) == 0) {
            throw mistake("Unmatched closing ')'");
        }
    }

    private PatternSyntaxException mistake(String what) {
        return new PatternSyntaxException(what, written, at);
    }

    private boolean skip(String text) {
        boolean there = written.startsWith(text, at);
        at += there ? text.length() : 0;
        return there;
    }

    private String upTo(String end) {
        int found = written.indexOf(end, at);
        String text = written.substring(at, found < 0 ? written.length() : found);
        at = found < 0 ? written.length() : found + end.length();
        return text;
    }

    private String take(int count) {
        at += count;
        return written.substring(at - count, at);
    }

    private int next() {
        if (at >= written.length()) {
            throw mistake("The pattern ends too soon");
        }
        int next = written.codePointAt(at);
        at += Character.charCount(next);
        return next;
    }

    private String sequence() {
        StringBuilder out = new StringBuilder();
        while (at < written.length() && written.charAt(at) != ')') {
            out.append(skip("|") ? "|" : repeated(atom()));
        }
        return out.toString();
    }

    private String repeated(String atom) {
        String times = skip("*") ? "*" : skip("+") ? "+" : skip("?") ? "?" : skip("{") ? "{" + upTo("}") + "}" : "";
        if (times.isEmpty() || skip("?")) {
            return atom + times + (times.isEmpty() ? "" : "?");
        }
        // JavaScript passes over an optional part that matches nothing, and so leaves its groups unset.
        String greedy = times.equals("?") ? "(?:" + atom + "|)" : atom + times;
        return skip("+") ? atomic(greedy) : greedy;
    }

    /** A look ahead never gives back what it has matched. */
    private String atomic(String part) {
        helpers++;
        return "(?:(?=(?<h" + helpers + ">" + part + "))\\k<h" + helpers + ">)";
    }

    private String atom() {
        boolean lines = (flags & Pattern.MULTILINE) != 0;
        int next = next();
        return switch (next) {
            case '(' -> group();
            case '[' -> set();
            case '.' -> (flags & Pattern.DOTALL) != 0 ? "[\\s\\S]" : "[^" + BREAK + "]";
            case '^' -> lines ? "(?:(?<![^" + BREAK + "])(?!(?<=\\r)\\n)(?=[\\s\\S]))" : "^";
            case '$' -> lines ? "(?:(?![^" + BREAK + "])(?!(?<=\\r)\\n))" : LAST_LINE_END;
            case '\\' -> escape();
            default -> folded(next);
        };
    }

    private String group() {
        for (String opener : List.of("?:", "?=", "?!", "?<=", "?<!")) {
            if (skip(opener)) {
                return "(" + opener + rest() + ")";
            }
        }
        if (skip("?>")) {
            return atomic(rest());
        } else if (skip("?<")) {
            names.put(upTo(">"), groups + 1);
        } else if (skip("?")) {
            return flagged();
        }
        int number = ++groups;
        return "(?<g" + number + ">" + rest() + ")";
    }

    private String flagged() {
        boolean on = true;
        int before = flags;
        int next = next();
        for (; next != ')' && next != ':'; next = next()) {
            int flag = next == 'i'
                    ? Pattern.CASE_INSENSITIVE
                    : next == 's'
                            ? Pattern.DOTALL
                            : next == 'm' ? Pattern.MULTILINE : next == 'u' ? Pattern.UNICODE_CASE : 0;
            if (flag == 0 && next != '-') {
                throw mistake("A browser lacks this flag");
            }
            on &= next != '-';
            flags = on ? flags | flag : flags & ~flag;
        }
        if (next == ')') {
            return "";
        }
        String within = rest();
        flags = before;
        return "(?:" + within + ")";
    }

    private String rest() {
        int before = flags;
        String within = sequence();
        flags = before;
        next();
        return within;
    }

    private String set() {
        String start = skip("^") ? "[^[" : "[[";
        StringBuilder out = new StringBuilder(start);
        while (out.length() == start.length() || !skip("]")) {
            if (skip("&&")) {
                out.append("]&&[");
            } else if (skip("[")) {
                out.append(set());
            } else {
                out.append(member());
            }
        }
        return out + "]]";
    }

    private String member() {
        int first = skip("\\") ? -1 : next();
        String start = first < 0 ? escape() : literal(first);
        if (start.startsWith("[") || written.startsWith("-]", at) || written.startsWith("-[", at) || !skip("-")) {
            return first < 0 ? start : folded(first);
        }
        int last = next();
        String range = start + "-" + (last == '\\' ? escape() : literal(last));
        boolean folds = (flags & Pattern.CASE_INSENSITIVE) != 0
                && last < 128
                && Character.isLetter(first)
                && Character.isLetter(last);
        return folds ? range + literal(first ^ ' ') + "-" + literal(last ^ ' ') : range;
    }

    private String escape() {
        int next = next();
        String set = next < 128 ? CLASSES.get(Character.toLowerCase((char) next)) : null;
        if (set != null) {
            return (Character.isUpperCase(next) ? "[^" : "[") + set + "]";
        }
        return switch (next) {
            case 'p', 'P' ->
                (next == 'P' ? "[^" : "[") + property(skip("{") ? upTo("}") : String.valueOf((char) next())) + "]";
            case 'Q' -> quoted(upTo("\\E"));
            case 'x', 'u' -> literal(Integer.parseInt(skip("{") ? upTo("}") : take(next == 'x' ? 2 : 4), 16));
            case 'k' -> "\\k<g" + names.get(upTo(">").substring(1)) + ">";
            case 'A' -> "^";
            case 'G' -> {
                sticky = true;
                yield "";
            }
            case 'z' -> END;
            case 'Z' -> LAST_LINE_END;
            case 'R' -> "(?:\\r\\n|[" + CLASSES.get('v') + "])";
            case 'b', 'B', 't', 'n', 'r', 'f' -> "\\" + (char) next;
            case 'e' -> literal(27);
            default -> {
                if (next >= '1' && next <= '9') {
                    yield "\\k<g" + (char) next + ">";
                }
                if (next < 128 && Character.isLetterOrDigit(next)) {
                    throw mistake("A browser lacks this escape");
                }
                yield literal(next);
            }
        };
    }

    private static String property(String name) {
        String bare = name.startsWith("Is") ? name.substring(2) : name;
        boolean script = bare.length() > 2
                && !Set.of("Alphabetic", "Letter", "Ideographic", "Lowercase", "Uppercase", "Punctuation")
                        .contains(bare);
        return POSIX.getOrDefault(name, "\\p{" + (script ? "Script=" : "") + bare + "}");
    }

    private String quoted(String text) {
        return text.codePoints().mapToObj(this::folded).collect(Collectors.joining());
    }

    /** Each case of a letter is spelt out, since JavaScript can ignore case only in a whole pattern. */
    private String folded(int letter) {
        boolean folds =
                (flags & Pattern.CASE_INSENSITIVE) != 0 && (letter < 128 || (flags & Pattern.UNICODE_CASE) != 0);
        return folds
                ? "[" + literal(Character.toLowerCase(letter)) + literal(Character.toUpperCase(letter)) + "]"
                : literal(letter);
    }

    private static String literal(int letter) {
        return "\\u{" + Integer.toHexString(letter) + "}";
    }
}
