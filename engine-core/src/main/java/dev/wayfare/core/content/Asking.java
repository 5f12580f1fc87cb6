package dev.wayfare.core.content;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Data;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Text;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.Arguments;
import dev.wayfare.core.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A choice's {@code ask}. With a {@code max} it takes a number, and otherwise a word. */
record Asking(
        List<String> suggest,
        @Nullable Formula min,
        @Nullable Formula max,
        boolean fraction) {
    /** What the choice's effects and outcome call it. */
    static final String ANSWER = "answer";

    Asking {
        if (max == null ? min != null || fraction : !suggest.isEmpty()) {
            throw new IllegalArgumentException(
                    "ask for a number with \"max\", and \"min\" if that is not 0, or for a word with \"suggest\"");
        } else if (suggest.stream()
                .anyMatch(word -> word.isEmpty() || !word.equals(word.strip()) || !Arguments.canBeTyped(word))) {
            throw new IllegalArgumentException(
                    "a suggestion is one line of 1 to 200 characters, with no space at either end");
        }
    }

    static Type typeOf(Node node) {
        return node.isObject() && (node.field("max") != null || node.field("min") != null) ? Type.NUMBER : Type.ID;
    }

    /** What it takes just now. That is nothing if no number is within its range. */
    Optional<Ask> ask(World world, Data given) {
        if (max == null) {
            return Optional.of(new Ask(suggest, null));
        }
        double low = min == null ? 0 : min.number(world, given);
        double high = max.number(world, given);
        Action.Range range = new Action.Range(
                ANSWER,
                Text.of("engine.answer"),
                (fraction ? low : Math.ceil(low)) + 0.0,
                fraction ? high : Math.floor(high),
                !fraction);
        return range.min() > range.max() ? Optional.empty() : Optional.of(new Ask(List.of(), range));
    }
}
