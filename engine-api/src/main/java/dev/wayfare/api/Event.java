package dev.wayfare.api;

/**
 * An event as a listener by id receives it. It is delivered within the step that emits it, and saved only while it is
 * scheduled. If a listener throws, that step faults.
 *
 * @param source the id of the mod that emitted it; the setting's, for the engine's own events
 */
public record Event(String id, Data payload, String source) {
    /** What to pass to formulas that read {@code event.NAME}. */
    public Data given() {
        return payload.names().isEmpty() ? Data.EMPTY : Data.EMPTY.with("event", payload);
    }
}
