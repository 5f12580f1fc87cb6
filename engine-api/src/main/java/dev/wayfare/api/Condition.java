package dev.wayfare.api;

/**
 * A formula that is true or false, as a field of a content record. It is true where content leaves it out. It is
 * compiled at load, where a mistake rejects the mod, and is never saved. If it has no result, the step faults; between steps it throws a {@link ProblemException}.
 */
public interface Condition {
    /** The result, where {@code given} holds the names that its {@link Field} promised. */
    boolean holds(WorldView view, Data given);

    /** The result of a condition that reads only the world. */
    default boolean holds(WorldView view) {
        return holds(view, Data.EMPTY);
    }
}
