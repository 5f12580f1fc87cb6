package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import dev.wayfare.plugins.actors.Actor;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code skills.json}: things that happen at given ticks.
 *
 * @param ticks how long it takes. One of 0 takes no time, and can be used during another
 * @param cost by meter
 * @param next what using it again goes on to: after it in a combo, or at once if it is a charge
 * @param charge whether {@code next} follows by itself, with the part of this skill that was waited out as its power
 * @param stunned whether it can be used while stunned or reeling
 * @param advice when a bot uses it
 * @param look for the view
 */
public record Skill(
        @Nullable Phrase name,
        @Nullable Phrase about,
        @Field(fallback = "0") int ticks,
        @Field(fallback = "0") int cooldown,
        @Field(keys = "meters") Map<String, Double> cost,
        @Field(refers = "skills") @Nullable String next,
        boolean charge,
        boolean stunned,
        Map<String, String> look,
        @Field(given = Actor.Scope.class) Condition requires,
        @Field(fallback = "false") Condition advice,
        @Field(given = Powered.class) Map<String, Beat> steps) {

    record Powered(double power) {}

    record Struck(Actor.Facts target) {}

    /** What happens at each tick from {@code at} to {@code until}, counted from 0. */
    public record Beat(
            @Field(fallback = "0") int at,
            @Nullable Integer until,
            @Field(name = "do") Effect effect,
            @Nullable Hit hit) {
        int last() {
            return until == null ? at : until;
        }
    }

    /** A box whose bottom middle is x ahead of the actor's feet and y above them. Each foe in it is struck once in a step. */
    public record Hit(
            @Field(fallback = "0") double x,
            @Field(fallback = "0") double y,
            double width,
            double height,
            @Field(name = "do", given = Struck.class) Effect effect) {}

    public Skill {
        if (charge && (next == null || ticks < 1)) {
            throw new IllegalArgumentException("a \"charge\" needs \"ticks\", and a \"next\" to let go");
        }
        steps.forEach((id, step) -> {
            if (step.at() < 0 || step.last() < step.at() || step.last() >= Math.max(1, ticks)) {
                throw new IllegalArgumentException(
                        "the step \"" + id + "\" would never end or never come: its \"at\" and \"until\" go from 0 to "
                                + Math.max(0, ticks - 1) + ", one less than \"ticks\"");
            }
        });
    }
}
