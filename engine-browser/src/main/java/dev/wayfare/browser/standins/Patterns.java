package dev.wayfare.browser.standins;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Regular expressions. TeaVM's lack some escapes, and are slow to compile. */
public final class Patterns {
    private static final int KEPT = 500;
    private static final Map<String, Pattern> KNOWN = new HashMap<>();

    private Patterns() {}

    @For("java.util.regex.Pattern")
    public static Pattern compile(String written) {
        Pattern pattern = KNOWN.get(written);
        if (pattern == null) {
            if (KNOWN.size() > KEPT) {
                KNOWN.clear();
            }
            pattern = Pattern.compile(respelt(written), 0);
            KNOWN.put(written, pattern);
        }
        return pattern;
    }

    private static String respelt(String written) {
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < written.length(); ) {
            int end = Math.min(written.length(), at + (written.charAt(at) == '\\' ? 2 : 1));
            if (written.startsWith("\\Q", at)) {
                end = written.indexOf("\\E", at) < 0 ? written.length() : written.indexOf("\\E", at) + 2;
            } else if (written.startsWith("\\x{", at) || written.startsWith("\\p{", at)) {
                end = Math.max(end, written.indexOf('}', at) + 1);
            }
            String part = written.substring(at, end);
            out.append(
                    switch (part) {
                        case "\\p{N}" -> "\\p{IsN}";
                        case "\\h" -> "[\\t\\p{Zs}]";
                        case "\\R" -> "(?:\\r\\n|[\\n-\\r\\x85\\u2028\\u2029])";
                        default ->
                            part.startsWith("\\x{")
                                    ? "\\Q"
                                            + Character.toString(
                                                    Integer.parseInt(part.substring(3, part.length() - 1), 16))
                                            + "\\E"
                                    : part;
                    });
            at = end;
        }
        return out.toString();
    }

    @For("java.util.regex.Pattern")
    public static Stream<String> splitAsStream(@For.Self Pattern pattern, CharSequence text) {
        return Arrays.stream(pattern.split(text, 0));
    }

    @For("java.util.regex.Matcher")
    public static Stream<MatchResult> results(@For.Self Matcher matcher) {
        List<MatchResult> found = new ArrayList<>();
        while (matcher.find()) {
            found.add(matcher.toMatchResult());
        }
        return found.stream();
    }

    @For("java.util.regex.Matcher")
    @SuppressWarnings("JdkObsolete") // TeaVM's Matcher takes nothing else
    public static String replaceAll(@For.Self Matcher matcher, Function<MatchResult, String> replacement) {
        StringBuffer out = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(out, replacement.apply(matcher));
        }
        return matcher.appendTail(out).toString();
    }
}
