package dev.wayfare.core.json;

import org.jspecify.annotations.Nullable;

/**
 * Why something is a mistake, in a form that loading can reason about.
 *
 * @param name what was looked for, or else the empty string
 * @param within the {@code kind/id} of the entry that should have had it, if it was looked for in one
 */
public record Cause(Kind kind, String name, @Nullable String within) {
    static final Cause INVALID = new Cause(Kind.INVALID, "", null);

    /** What went wrong. */
    public enum Kind {
        /** It is wrong whichever mods play. */
        INVALID,
        /** There is no such stat or value. */
        NO_STAT,
        /** There is no such function, verb, page, entry, kind or scope. */
        NO_NAME,
        /** It uses a value that has a mistake of its own, which is the one to report. */
        BROKEN_VALUE
    }

    /** Whether something is lacking, which another mod might have supplied. */
    public boolean isLack() {
        return kind != Kind.INVALID;
    }
}
