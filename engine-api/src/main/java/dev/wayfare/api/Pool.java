package dev.wayfare.api;

import java.util.Optional;

/** Entries to draw from by weight. It works in id order, so the order of keys and files never changes a draw. */
public interface Pool<T> {
    /** Draws, on the calling mod's stream, one entry whose condition holds and whose weight is above 0, if any. */
    Optional<T> draw(WorldState world);
}
