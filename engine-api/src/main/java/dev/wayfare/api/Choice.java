package dev.wayfare.api;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a player can pick, on a page or as an action's argument. It is built with its page or offer; only the
 * id of one that is taken is recorded.
 *
 * @param id stable across versions and languages; replays record it
 * @param hint what it will cost or bring
 * @param lock why it cannot be picked now, or null if it can
 * @param odds its chance of success, if it is a risk
 */
public record Choice(
        String id,
        Text text,
        @Nullable Text hint,
        @Nullable Text lock,
        @Nullable Breakdown odds) {
    /** An open choice. */
    public static Choice of(String id, Text text) {
        return new Choice(id, text, null, null, null);
    }

    /** This choice, locked. */
    public Choice locked(Text reason) {
        return new Choice(id, text, hint, reason, odds);
    }

    /** Whether it can be picked. */
    public boolean open() {
        return lock == null;
    }
}
