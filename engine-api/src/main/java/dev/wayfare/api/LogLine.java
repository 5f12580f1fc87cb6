package dev.wayfare.api;

import org.jspecify.annotations.Nullable;

/**
 * A line of a game's log. The latest are saved, but none is hashed.
 *
 * @param number counts the game's lines from 1, including those that are no longer kept
 * @param stamp the date in the game's own terms, if the setting has a {@code rules.log.stamp}
 */
public record LogLine(long number, long tick, @Nullable Text stamp, Text text, Tone tone) {}
