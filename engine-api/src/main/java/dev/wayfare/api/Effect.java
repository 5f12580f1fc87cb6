package dev.wayfare.api;

/**
 * A list of changes that content makes, as a field of a content record. It does nothing where content leaves it out.
 * It rolls on the stream of the mod that wrote it, and that mod is named if it fails.
 */
public interface Effect {
    /** Runs the list, and returns {@code given} plus its {@code let} locals: pass that to the fields that follow. */
    Data run(WorldState world, Data given);
}
