package dev.wayfare.api;

/**
 * Words written inline in content, as a field of a content record: one wording, or a list of them. It is checked at
 * load, where a mistake rejects the mod. What is saved is the {@link Text} that it makes.
 */
public interface Phrase {
    /**
     * Captures what the placeholders stand for now. Of several wordings the seed and the tick pick one, and no stream
     * is drawn from. A count named {@code wording} in {@code given} takes them in turn instead.
     */
    Text text(WorldView view, Data given);

    /** The text of a phrase that shows only the world. */
    default Text text(WorldView view) {
        return text(view, Data.EMPTY);
    }
}
