package dev.wayfare.api;

/**
 * What outlives a game: the stats and slices marked as lasting. {@link Engine#newGame(long, Profile)} starts from it.
 *
 * @param slices each record under {@code MOD/SLICE}
 */
public record Profile(Data stats, Data slices) {
    /** A new player's. */
    public static final Profile EMPTY = new Profile(Data.EMPTY, Data.EMPTY);
}
