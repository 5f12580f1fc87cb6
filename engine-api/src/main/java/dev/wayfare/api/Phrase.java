package dev.wayfare.api;

/** Words written inline in content, as a field of a content record: one wording, or a list of them. */
public interface Phrase {
    /**
     * Captures what the placeholders stand for now. Of several wordings, a number named {@code wording} in
     * {@code given} picks one; otherwise the seed and the tick do, and no stream is drawn from.
     */
    Text text(WorldView view, Data given);

    /** The text of a phrase that shows only the world. */
    default Text text(WorldView view) {
        return text(view, Data.EMPTY);
    }
}
