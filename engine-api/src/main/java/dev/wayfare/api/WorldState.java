package dev.wayfare.api;

import org.jspecify.annotations.Nullable;

/**
 * A game's state, to change during a step. If the step fails, all of its changes are undone. Do not keep this object
 * or its streams beyond the call that received it.
 */
public interface WorldState extends WorldView {
    /** Writes a stat, rounded and clamped as it declares. A number that is not finite is a fault. */
    void set(Stat stat, double number);

    /** Writes a flag. */
    default void set(Stat stat, boolean flag) {
        set(stat, flag ? 1 : 0);
    }

    /** Writes a stat that holds a word. More than 200 characters is a fault. */
    void set(Stat stat, String word);

    /** Replaces a slice. Writing another mod's slice is a fault. */
    <T extends Record> void set(Slice<T> slice, T record);

    /** Adds or replaces one record of a roster, or with null removes it. Writing another mod's roster is a fault. */
    <T extends Record> void set(Roster<T> roster, int key, @Nullable T record);

    /** Adds to a stat, rounded and clamped as it declares. */
    default void add(Stat stat, double amount) {
        set(stat, get(stat) + amount);
    }

    /** The calling mod's own random stream. It is saved, and no other mod shifts it. */
    RandomStream random();

    /** A further stream of the calling mod, independent of its others. */
    RandomStream random(String name);

    /** Rolls odds that the player was shown, on the calling mod's stream. Audits hold them against the outcomes. */
    boolean roll(Breakdown odds);

    /** Adds a line to the log. The log is saved, but is no part of the hash. */
    void log(Text text, Tone tone);

    /** Opens a page. It queues behind the open ones, unless it is opened by a choice: then it comes next. */
    <T extends Record> void open(DialogKey<T> page, T context);

    /** As {@link #open}, and says whether it did open: any mod may {@linkplain Setup#beforeOpen stop a page}. */
    <T extends Record> boolean tryOpen(DialogKey<T> page, T context);

    /** Delivers an event to its listeners before returning. */
    <T extends Record> void emit(EventKey<T> event, T payload);

    /** Emits an event after a number of ticks, at least 1, after that tick's own event and before its updates. If a
     * component of the payload {@linkplain Field#refers refers} to an entry whose mod is absent by then, it waits for that. */
    <T extends Record> void schedule(long ticks, EventKey<T> event, T payload);

    /** Hands the view something to show or play once. Cues are neither saved nor hashed. */
    void cue(String kind, Data data);

    /**
     * Tells tools that an entry from {@link Setup#content} is coming up. Audits count it, and what the plugin writes
     * next is put down to it. It changes nothing in the game.
     */
    void cite(Record entry);

    /** Ends the game when the current call returns, and discards open dialogs. The first ending of a step counts. */
    void end(String ending);

    /** Abandons the input being handled: the step is undone and the sender gets the reason. It never returns. */
    void refuse(Text reason);
}
