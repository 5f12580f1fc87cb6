package dev.wayfare.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code options.json}: something that the player chooses for a new game. It is then a stat that never changes.
 *
 * @param start its default: a Double, a Boolean or a String
 * @param choices what it may be, by id, or none if it is a flag or any number in its range
 */
public record GameOption(
        String id,
        Text label,
        Object start,
        @Nullable Double min,
        @Nullable Double max,
        boolean whole,
        List<Choice> choices) {}
