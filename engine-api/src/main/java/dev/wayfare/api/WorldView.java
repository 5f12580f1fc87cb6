package dev.wayfare.api;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;

/** A game's state, to read. Nothing here changes the game or draws a random number. */
public interface WorldView {
    /** The number of ticks so far. During a tick it includes that tick, so the first is 1. */
    long ticks();

    /** A stat's number, 0 or 1 for a flag, or for a word a number that is 0 only if it is empty. Throws IllegalArgumentException if there is no such stat. */
    double get(Stat stat);

    /** What a stat that holds a word holds. Throws IllegalArgumentException for any other. */
    String word(Stat stat);

    /** A slice's current record. Throws IllegalArgumentException if no mod owns the slice. */
    <T extends Record> T get(Slice<T> slice);

    /**
     * A roster's records by number, live and read-only. Copy the keys before a loop that may add or remove one. Throws
     * IllegalArgumentException if no mod owns the roster.
     */
    <T extends Record> NavigableMap<Integer, T> get(Roster<T> roster);

    /** Whether a flag is true, or a number is not zero. */
    default boolean is(Stat stat) {
        return get(stat) != 0;
    }

    /** Whether a dialog is waiting for an answer. */
    boolean hasDialog();

    /** The id of the ending, once the game has one. */
    Optional<String> ending();

    /** The kept lines of the log whose {@linkplain LogLine#number number} is above {@code number}, oldest first. */
    List<LogLine> logAfter(long number);
}
