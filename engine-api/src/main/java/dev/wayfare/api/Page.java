package dev.wayfare.api;

/** A page, as a field of a content record: the id of one in {@code dialogs.json}, or one written in place. */
public interface Page {
    /** The page's id. For one written in place it is the path there: {@code KIND/ID/FIELD}. */
    String id();

    /** Runs the page's own {@code do} and opens it, as {@link WorldState#open} does. The context is saved with it. */
    void open(WorldState world, Data context);
}
