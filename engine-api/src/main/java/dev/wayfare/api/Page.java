package dev.wayfare.api;

import java.util.List;

/**
 * A page, as a field of a content record: the id of one in {@code dialogs.json}, or one written in place. An open one
 * is saved as its id and context. An unknown id rejects the mod at load.
 */
public interface Page {
    /**
     * The page's id. For one written in place it is the path there: {@code KIND/ID/FIELD}, or {@code KIND/ID} if it is
     * {@linkplain Field#inline inline}.
     */
    String id();

    /** The ids of the choices that content gives it. They are known at once only for a page written in place. */
    List<String> choices();

    /** Runs the page's own {@code do} and opens it, as {@link WorldState#open} does. The context is saved with it. */
    void open(WorldState world, Data context);

    /** As {@link #open}, and says whether it did open: any mod may {@linkplain Setup#beforeOpen stop a page}. */
    default boolean tryOpen(WorldState world, Data context) {
        open(world, context);
        return true;
    }
}
