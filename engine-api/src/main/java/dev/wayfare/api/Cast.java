package dev.wayfare.api;

import java.util.Optional;

/**
 * Roles for entries of collections, as a field of a content record: {@code {"who": "c in people where c.fit"}}. The components
 * after it can name the roles. Declare it {@code @Nullable}, since most entries have none.
 */
public interface Cast {
    /** The entry's own condition, which now also wants a different entry for each role. Call it during {@code init}. */
    Condition and(Condition when);

    /** Draws the roles, on a stream of the calling mod, and returns {@code given} with them. It is empty if they cannot be filled. */
    Optional<Data> draw(WorldState world, Data given);
}
