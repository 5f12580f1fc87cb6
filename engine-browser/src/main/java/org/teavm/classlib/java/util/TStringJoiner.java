package org.teavm.classlib.java.util;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** Missing from TeaVM. */
@NullMarked
public final class TStringJoiner {
    private final List<CharSequence> parts = new ArrayList<>();
    private final String between;
    private final String before;
    private final String after;
    private @Nullable String empty;

    public TStringJoiner(CharSequence between) {
        this(between, "", "");
    }

    public TStringJoiner(CharSequence between, CharSequence before, CharSequence after) {
        this.between = between.toString();
        this.before = before.toString();
        this.after = after.toString();
    }

    public TStringJoiner add(CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    public TStringJoiner setEmptyValue(CharSequence text) {
        empty = text.toString();
        return this;
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return parts.isEmpty() && empty != null ? empty : before + String.join(between, parts) + after;
    }
}
