package dev.wayfare.core.world;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks an action's arguments against its offer, and a typed answer against its question. */
public final class Arguments {
    /** Controls, line breaks, halves of characters, and what would turn the rest of a line around. */
    private static final Pattern UNFIT =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Arguments() {}

    /** The word or the number that an answer gives. It throws a {@link Refusal} if that will not do. */
    static Object typed(Ask ask, String typed) {
        String words = typed.replaceAll("^[\\s\\p{Z}]+|(?<![\\s\\p{Z}])[\\s\\p{Z}]++$", "");
        Action.Range range = ask.range();
        if (words.isEmpty()) {
            return ask.fallback();
        } else if (range != null) {
            Double number =
                    words.matches("[-+]?(\\d{1,309}|\\d{0,16}\\.\\d{1,400})") ? Double.parseDouble(words) + 0.0 : null;
            Text objection = objection(range, number);
            if (objection != null) {
                throw new Refusal(objection);
            }
            return requireNonNull(number);
        } else if (!canBeTyped(words)) {
            throw new Refusal(Text.of("engine.refused.word", "most", StatSlot.LONGEST_WORD));
        }
        return words;
    }

    public static boolean canBeTyped(String word) {
        return word.codePointCount(0, word.length()) <= StatSlot.LONGEST_WORD
                && !UNFIT.matcher(word).find();
    }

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
