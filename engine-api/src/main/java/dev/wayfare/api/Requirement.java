package dev.wayfare.api;

/** A {@link Condition} that can tell a player why it does not hold, as a field of a content record. */
public interface Requirement extends Condition {
    /** Names the first stat or value that falls short, as the lock of a {@link Choice}. It never names a hidden one. */
    Text whyNot(WorldView view, Data given);
}
