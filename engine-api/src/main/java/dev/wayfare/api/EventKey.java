package dev.wayfare.api;

/**
 * Names an event and the record that it carries. Content reads that record's components as {@code event.NAME}. A
 * scheduled event is saved by this id, with its payload.
 */
public record EventKey<T extends Record>(String id, Class<T> payload) {
    /** A new game has begun. Loading a save does not emit it. */
    public static final EventKey<Nothing> START = of("start");

    /** The count of ticks has risen, and no plugin has updated yet. */
    public static final EventKey<Nothing> TICK = of("tick");

    /** An answer or an action has had its effects. */
    public static final EventKey<Handled> INPUT = of("input", Handled.class);

    /** An answer has had its effects and led to no further page. It comes just before {@link #INPUT}. */
    public static final EventKey<Handled> DIALOG_CLOSED = of("dialog-closed", Handled.class);

    /** A reading of the clock has come in. It comes just before {@link #INPUT}, whose action is {@code clock}. */
    public static final EventKey<Input.Clock> CLOCK = of("clock", Input.Clock.class);

    /** The game is over. It is the last event. */
    public static final EventKey<Ended> END = of("end", Ended.class);

    /** The payload of an event that has nothing to say. */
    public record Nothing() {}

    /** An input: a page and a choice, or an action. The others are empty strings. */
    public record Handled(String page, String choice, String action, int player) {}

    /** The payload of {@link #END}. */
    public record Ended(String ending) {}

    /** An event with no payload. */
    public static EventKey<Nothing> of(String id) {
        return of(id, Nothing.class);
    }

    /** An event that carries a record. */
    public static <T extends Record> EventKey<T> of(String id, Class<T> payload) {
        return new EventKey<>(id, payload);
    }
}
