package dev.wayfare.plugins.storylets;

import dev.wayfare.api.Cast;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Page;
import org.jspecify.annotations.Nullable;

/** An entry of {@code storylets.json}: a page, and when it comes up. */
record Storylet(
        String id,
        @Field(refers = Field.EVENTS) @Nullable String on,
        @Nullable Formula chance,
        Condition when,
        @Field(fallback = "1") Formula weight,
        @Field(fallback = "0") double priority,
        boolean once,
        @Nullable Cast cast,
        @Nullable Formula cooldown,
        @Nullable String scene,
        @Field(inline = true) Page page) {
    Storylet {
        if (chance != null && on == null) {
            throw new IllegalArgumentException(
                    "\"chance\" goes with \"on\". To make a storylet rarer in the pool, lower its \"weight\"");
        }
        if (priority < 0) {
            throw new IllegalArgumentException("\"priority\" cannot be below 0");
        }
    }
}
