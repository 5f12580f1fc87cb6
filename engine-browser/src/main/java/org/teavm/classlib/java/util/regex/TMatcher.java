package org.teavm.classlib.java.util.regex;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Takes the place of TeaVM's, with {@link TPattern}. */
@NullMarked
public final class TMatcher implements TMatchResult {
    private final TPattern pattern;
    private final String text;
    private String region;
    private int regionStart;

    /** Where in the region the next search starts. */
    private int next;

    private int appended;
    private @Nullable JSObject match;

    TMatcher(TPattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        region = text;
    }

    @JSBody(
            params = {"pattern", "text", "from"},
            script = "pattern.lastIndex = from; return pattern.exec(text);")
    private static native @Nullable JSObject run(JSObject pattern, String text, int from);

    @JSBody(
            params = {"match", "group", "side"},
            script =
                    "var span = group ? match.indices.groups['g' + group] : match.indices[0]; return span ? span[side] : -1;")
    private static native int edgeOf(JSObject match, int group, int side);

    private boolean search(JSObject kind, int from) {
        JSObject found = run(kind, region, from);
        match = found;
        if (found != null) {
            int end = edgeOf(found, 0, 1);
            next = end > edgeOf(found, 0, 0)
                    ? end
                    : end + (end < region.length() ? Character.charCount(region.codePointAt(end)) : 1);
        }
        return found != null;
    }

    public boolean matches() {
        return search(pattern.whole, 0);
    }

    public boolean lookingAt() {
        return search(pattern.atStart, 0);
    }

    public boolean find() {
        return search(pattern.anywhere, next);
    }

    public boolean find(int from) {
        return reset().search(pattern.anywhere, from);
    }

    public TMatcher reset() {
        return region(0, text.length());
    }

    public TMatcher region(int start, int end) {
        region = text.substring(start, end);
        regionStart = start;
        next = 0;
        appended = 0;
        match = null;
        return this;
    }

    private int edge(int group, int side) {
        if (match == null) {
            throw new IllegalStateException("No match found");
        }
        if (group < 0 || group > groupCount()) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        int edge = edgeOf(match, group, side);
        return edge < 0 ? edge : regionStart + edge;
    }

    @Override
    public int start() {
        return start(0);
    }

    @Override
    public int start(int group) {
        return edge(group, 0);
    }

    @Override
    public int end() {
        return end(0);
    }

    @Override
    public int end(int group) {
        return edge(group, 1);
    }

    @Override
    public String group() {
        return text.substring(start(), end());
    }

    @Override
    public @Nullable String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    @Override
    public Map<String, Integer> namedGroups() {
        return pattern.spelt.names;
    }

    @Override
    public int groupCount() {
        return pattern.spelt.groups;
    }

    public TMatchResult toMatchResult() {
        TMatcher copy = new TMatcher(pattern, text);
        copy.regionStart = regionStart;
        copy.match = match;
        return copy;
    }

    public Stream<TMatchResult> results() {
        List<TMatchResult> found = new ArrayList<>();
        while (find()) {
            found.add(toMatchResult());
        }
        return found.stream();
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public TMatcher appendReplacement(StringBuilder out, String replacement) {
        out.append(text, appended, start());
        for (int at = 0; at < replacement.length(); at++) {
            char letter = replacement.charAt(at);
            if (letter != '$') {
                out.append(letter == '\\' ? replacement.charAt(++at) : letter);
            } else if (replacement.charAt(++at) == '{') {
                out.append(requireNonNullElse(group(replacement.substring(at + 1, replacement.indexOf('}', at))), ""));
                at = replacement.indexOf('}', at);
            } else {
                out.append(requireNonNullElse(group(replacement.charAt(at) - '0'), ""));
            }
        }
        appended = end();
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(text, appended, text.length());
    }

    public String replaceAll(String replacement) {
        return replaceAll(unused -> replacement);
    }

    public String replaceAll(Function<TMatchResult, String> replacement) {
        StringBuilder out = new StringBuilder();
        for (reset(); find(); ) {
            appendReplacement(out, replacement.apply(this));
        }
        return appendTail(out).toString();
    }

    public String replaceFirst(String replacement) {
        StringBuilder out = new StringBuilder();
        return reset().find()
                ? appendReplacement(out, replacement).appendTail(out).toString()
                : text;
    }
}
