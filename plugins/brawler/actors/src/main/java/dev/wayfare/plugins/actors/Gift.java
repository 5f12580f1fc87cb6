package dev.wayfare.plugins.actors;

import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import java.util.List;
import java.util.Map;

/**
 * What an actor has from holding something, be that a status, a passive, an item or a talent.
 *
 * @param add counts once for each stack
 * @param every how many of the actor's ticks lie between two runs of {@code effect}; 0 for never
 */
public record Gift(
        @Field(keys = "attributes") Map<String, Double> add,
        @Field(keys = "attributes") Map<String, Double> multiply,
        @Field(refers = "listeners") List<String> listeners,
        @Field(fallback = "0") int every,
        @Field(name = "do", given = Pulse.class) Effect effect) {

    /** What its effect reads. {@code by} is the actor that applied a status, or 0. */
    record Pulse(Actor.Facts actor, int stacks, int by) {}

    public Gift {
        if (every < 0) {
            throw new IllegalArgumentException("\"every\" is 0 or more");
        }
    }

    /** A gift of nothing but some numbers. */
    public static Gift adding(Map<String, Double> amounts) {
        return new Gift(amounts, Map.of(), List.of(), 0, (world, given) -> given);
    }
}
