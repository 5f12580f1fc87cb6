package dev.wayfare.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a tick or an input. It is never saved.
 *
 * @param reason why it was not done, or null if it was
 */
public record Step(Result result, @Nullable Text reason, List<Cue> cues) {
    /** Only a step that is done changes the world. */
    public enum Result {
        DONE,
        REFUSED,
        /** It was undone, and {@link Game#fault} says why. */
        FAULTED
    }

    /** Whether the step happened. */
    public boolean done() {
        return result == Result.DONE;
    }
}
