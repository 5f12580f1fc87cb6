package org.teavm.classlib.java.util.regex;

import dev.wayfare.browser.regex.Respelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Takes the place of TeaVM's: see {@link Respelling}. */
@NullMarked
public final class TPattern {
    private static final int KEPT = 500;

    /** A string's own methods compile their pattern at each call. */
    private static final Map<String, TPattern> KNOWN = new HashMap<>();

    final Respelling spelt;
    final JSObject anywhere;
    final JSObject atStart;
    final JSObject whole;

    private final String written;

    private TPattern(String written, int flags) {
        this.written = written;
        spelt = new Respelling(written, flags);

        anywhere = create(spelt.source, spelt.sticky ? "dvy" : "dvg");
        atStart = create(spelt.source, "dvy");
        whole = create("(?:" + spelt.source + ")$", "dvy");
    }

    @JSBody(
            params = {"source", "flags"},
            script = "return new RegExp(source, flags);")
    private static native JSObject create(String source, String flags);

    public static TPattern compile(String written) {
        if (KNOWN.size() > KEPT) {
            KNOWN.clear();
        }
        return KNOWN.computeIfAbsent(written, unused -> new TPattern(written, 0));
    }

    public static TPattern compile(String written, int flags) {
        return new TPattern(written, flags);
    }

    public static boolean matches(String written, CharSequence text) {
        return compile(written).matcher(text).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public TMatcher matcher(CharSequence text) {
        return new TMatcher(this, text.toString());
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence text, int limit) {
        String all = text.toString();
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (TMatcher gap = matcher(all); (limit <= 0 || parts.size() < limit - 1) && gap.find(); from = gap.end()) {
            if (gap.end() > 0) {
                parts.add(all.substring(from, gap.start()));
            }
        }
        parts.add(all.substring(from));
        while (limit == 0
                && from > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    public Stream<String> splitAsStream(CharSequence text) {
        return Arrays.stream(split(text));
    }

    public String pattern() {
        return written;
    }

    @Override
    public String toString() {
        return written;
    }
}
