package dev.wayfare.api;

/** Who speaks, as a field of a content record: an entry of a collection, if it names one, and otherwise a text. */
public interface Voice {
    /** The speaker, where {@code given} holds the names that its {@link Field} promised. */
    Speaker speaker(WorldView view, Data given);
}
