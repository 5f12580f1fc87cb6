package dev.wayfare.plugins.actors;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import java.util.Map;

/**
 * An entry of {@code statuses.json}. Applying it again adds a stack, up to {@code stacks}, and leaves the longer of the two times.
 *
 * @param lasts in the actor's own ticks; 0 for until it is lifted
 * @param harmful whether a cleanse lifts it
 * @param stops whether it stops the actor's clock. It then lasts by the parent's
 * @param when whether it can take hold
 * @param look for the view
 */
public record Status(
        Phrase name,
        @Field(fallback = "0") int lasts,
        @Field(fallback = "1") int stacks,
        boolean harmful,
        boolean stops,
        Map<String, String> look,
        @Field(fallback = "{}") Gift gives,
        @Field(given = Actor.Scope.class) Condition when) {

    /** The group of an actor's gifts that statuses are. */
    public static final String GROUP = "statuses";

    public Status {
        if (lasts < 0 || stacks < 1) {
            throw new IllegalArgumentException("\"lasts\" is 0 or more, and \"stacks\" 1 or more");
        }
    }
}
