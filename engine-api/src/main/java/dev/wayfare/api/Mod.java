package dev.wayfare.api;

import org.jspecify.annotations.Nullable;

/**
 * A jar, zip or folder that was found, and what became of it. It is known once the folders have been read. A save holds
 * only the ids and versions of those that play.
 *
 * @param version null if its descriptor could not be read
 * @param setting whether it is a whole game
 * @param image its picture, under its {@code assets/}
 * @param reason why it does not play, or null if it does
 */
public record Mod(
        String id,
        @Nullable String version,
        Text name,
        @Nullable Text description,
        boolean setting,
        @Nullable String image,
        String file,
        Status status,
        @Nullable String reason) {
    /** Whether a mod plays. */
    public enum Status {
        ACTIVE,
        /** It is sound, but is not for this game. */
        INACTIVE,
        /** Something is wrong with it, and a {@link Problem} says what. */
        REJECTED
    }
}
