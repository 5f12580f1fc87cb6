package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;
import java.util.Arrays;

/** A formula or a text for the engine, which knows where in the script each of its characters came from. */
final class Traced {
    private final StringBuilder text = new StringBuilder();
    private int[] offsets = new int[64];

    /** Adds words that stand for a stretch of the script. */
    Traced add(String words, At origin) {
        for (int i = 0; i < words.length(); i++) {
            add(words.charAt(i), origin.start(), origin.end());
        }
        return this;
    }

    /** Adds a formula of the engine's as it is written, but for any dollar signs. */
    Traced copy(At formula) {
        char quote = 0;
        for (int at = formula.start(); at < formula.end(); at++) {
            char next = formula.script().text.charAt(at);
            quote = quote == 0 && (next == '"' || next == '\'') ? next : next == quote ? 0 : quote;
            if (next != '$' || quote != 0) {
                add(next, at, at + 1);
            }
        }
        return this;
    }

    Traced add(Traced other) {
        for (int i = 0; i < other.text.length(); i++) {
            add(other.text.charAt(i), other.offsets[2 * i], other.offsets[2 * i + 1]);
        }
        return this;
    }

    void add(char next, int start, int end) {
        if (2 * text.length() == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        }
        offsets[2 * text.length()] = start;
        offsets[2 * text.length() + 1] = end;
        text.append(next);
    }

    int length() {
        return text.length();
    }

    Format.Item item(At whole) {
        return new Format.Item(toString(), place(whole));
    }

    /** As a text with a key. Only a placeholder can be pointed at, so plain words need no trace. */
    Format.Item keyed(String key, At whole) {
        return new Format.Item(new Format.Keyed(key, toString()), text.indexOf("{") < 0 ? whole.place() : place(whole));
    }

    private Format.Place place(At whole) {
        return whole.place().tracing(Arrays.copyOf(offsets, 2 * text.length()));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
