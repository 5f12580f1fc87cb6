package dev.wayfare.api;

import java.util.Optional;
import java.util.function.Predicate;

/**
 * Entries to draw from by weight. It works in id order, so the order of keys and files never changes a draw. It is
 * built at load and holds no state. A weight or a condition that has no result faults the step.
 */
public interface Pool<T> {
    /** Draws, on the calling mod's stream, one entry whose condition holds and whose weight is above 0, if any. */
    default Optional<T> draw(WorldState world) {
        return draw(world, entry -> true);
    }

    /** Draws among those that also pass a pure test. It is asked of few entries, unless most of them fail it. */
    Optional<T> draw(WorldState world, Predicate<T> allowed);
}
