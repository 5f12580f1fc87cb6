package dev.wayfare.core.text;

import dev.wayfare.api.Problem;
import dev.wayfare.api.Span;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Carries {@code [b]} and {@code [i]} through formatting as noncharacters. Only a wording can make those, so nothing that a
 * player types is ever taken for emphasis.
 */
final class Emphasis {
    private static final char BOLD = '\uFDD0';
    private static final char NOT_BOLD = '\uFDD1';
    private static final char ITALIC = '\uFDD2';
    private static final char NOT_ITALIC = '\uFDD3';

    /** Keeps a wording at its length, so that a place in it is still the place where it was written. */
    private static final char FILLER = '\uFDD4';

    private static final Pattern MARK = Pattern.compile("[" + BOLD + "-" + FILLER + "]");
    private static final Pattern TAG = Pattern.compile("\\[/?[bi]]");

    private Emphasis() {}

    /** Turns tags into marks. One is left as it is written unless the wording both opens and closes its kind. */
    static String mark(String wording) {
        return wording.contains("[/") ? mark(mark(wording, "b", BOLD, NOT_BOLD), "i", ITALIC, NOT_ITALIC) : wording;
    }

    private static String mark(String wording, String tag, char on, char off) {
        String opener = "[" + tag + "]";
        String closer = "[/" + tag + "]";
        return wording.contains(opener) && wording.contains(closer)
                ? wording.replace(opener, "" + on + FILLER + FILLER)
                        .replace(closer, "" + off + FILLER + FILLER + FILLER)
                : wording;
    }

    /** A warning of the first tag that is left in a marked wording. */
    static Optional<Problem> unpaired(String marked, Spot spot) {
        return !marked.contains("[")
                ? Optional.empty()
                : TAG.matcher(marked)
                        .results()
                        .findFirst()
                        .map(
                                tag -> spot.inString(tag.start(), tag.group().length())
                                        .warning(
                                                "this is shown as it is written. Emphasis has both ends, as in [b]this[/b] or [i]this[/i]"));
    }

    static String strip(String marked) {
        for (int at = 0; at < marked.length(); at++) {
            if (marked.charAt(at) >= BOLD && marked.charAt(at) <= FILLER) {
                return MARK.matcher(marked).replaceAll("");
            }
        }
        return marked;
    }

    static List<Span> spans(String marked) {
        List<Span> spans = new ArrayList<>();
        int bold = 0;
        int italic = 0;
        int start = 0;
        for (int at = 0; at <= marked.length(); at++) {
            char next = at < marked.length() ? marked.charAt(at) : FILLER;
            if (next >= BOLD && next <= FILLER) {
                if (at > start) {
                    spans.add(new Span(marked.substring(start, at), bold > 0, italic > 0));
                }
                start = at + 1;
                bold = Math.max(0, bold + (next == BOLD ? 1 : next == NOT_BOLD ? -1 : 0));
                italic = Math.max(0, italic + (next == ITALIC ? 1 : next == NOT_ITALIC ? -1 : 0));
            }
        }
        return spans;
    }
}
