package dev.wayfare.core.world;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import org.jspecify.annotations.Nullable;

/** Checks an action's arguments against its offer. */
final class Arguments {
    private Arguments() {}

    /** Why the arguments do not fit, or null if they do. */
    static @Nullable Text objection(Action action, Data arguments) {
        if (action.lock() != null) {
            return action.lock();
        }
        for (String name : arguments.names()) {
            if (action.parameters().stream().noneMatch(known -> known.name().equals(name))) {
                return Text.of("engine.refused.argument", "name", name);
            }
        }
        for (Action.Parameter parameter : action.parameters()) {
            Object given = arguments.get(parameter.name());
            Text objection = parameter instanceof Action.Range range
                    ? objection(range, given)
                    : objection((Action.OneOf) parameter, given);
            if (objection != null) {
                return objection;
            }
        }
        return null;
    }

    private static @Nullable Text objection(Action.Range range, @Nullable Object given) {
        if (given instanceof Double number
                && number >= range.min()
                && number <= range.max()
                && (!range.whole() || number == Math.rint(number))) {
            return null;
        }
        return new Text("engine.refused.range", Data.of(range));
    }

    private static @Nullable Text objection(Action.OneOf oneOf, @Nullable Object given) {
        for (Choice choice : oneOf.choices()) {
            if (choice.id().equals(given)) {
                return choice.lock();
            }
        }
        return Text.of("engine.refused.one-of", "label", oneOf.label());
    }
}
