package dev.wayfare.api;

import org.jspecify.annotations.Nullable;

/**
 * A list of changes that content makes, as a field of a content record. It does nothing where content leaves it out.
 * It rolls on the stream of the mod that wrote it, and that mod is named if it fails.
 */
public interface Effect {
    /** Runs the list, and returns {@code given} plus its {@code let} locals: pass that to the fields that follow. */
    Data run(WorldState world, Data given);

    /**
     * Runs the list, and logs the line that goes with it, if there is one. The line shows the world as the list leaves it,
     * but stands before whatever the list itself has logged, as a cause does before its result.
     */
    default Data run(WorldState world, Data given, @Nullable Phrase line, Tone tone) {
        Data names = run(world, given);
        if (line != null) {
            world.log(line.text(world, names), tone);
        }
        return names;
    }
}
