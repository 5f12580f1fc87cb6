package dev.wayfare.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player may do while no dialog is open. The engine checks every {@link Input.Act} against it. It is
 * built afresh whenever it is asked for, and never saved.
 *
 * @param lock why it cannot be done now, or null if it can
 */
public record Action(
        Text text, List<Parameter> parameters, @Nullable Text lock) {
    /** An argument that an action needs. */
    public sealed interface Parameter {
        /** Its name in {@link Input.Act#arguments}. */
        String name();

        /** What to call it on screen. */
        Text label();
    }

    /** A number from {@code min} to {@code max}, both included. */
    public record Range(String name, Text label, double min, double max, boolean whole) implements Parameter {}

    /** The id of one of the open choices. */
    public record OneOf(String name, Text label, List<Choice> choices) implements Parameter {}

    public Action {
        parameters = List.copyOf(parameters);
    }

    /** An open action. */
    public static Action of(Text text, Parameter... parameters) {
        return new Action(text, List.of(parameters), null);
    }

    /** This action, locked with a reason unless the condition holds. */
    public Action lockedUnless(boolean condition, Text reason) {
        return condition ? this : new Action(text, parameters, reason);
    }

    /** Whether it is not locked and each of its parameters has something to pick. */
    public boolean open() {
        return lock == null
                && parameters.stream()
                        .allMatch(parameter -> !(parameter instanceof OneOf oneOf)
                                || oneOf.choices().stream().anyMatch(Choice::open));
    }
}
