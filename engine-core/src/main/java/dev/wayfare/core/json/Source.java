package dev.wayfare.core.json;

import org.jspecify.annotations.Nullable;

/**
 * A file that was read.
 *
 * @param mod null if the file is in no mod, or the mod's id is not yet known
 */
public record Source(@Nullable String mod, @Nullable String file, String text) {
    /** A place for what a mod's Java code did, which has no file. */
    public static Spot codeOf(String mod) {
        return new Spot(new Source(mod, null, ""), -1, 0);
    }
}
