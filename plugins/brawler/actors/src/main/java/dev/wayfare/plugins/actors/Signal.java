package dev.wayfare.plugins.actors;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.WorldState;

/**
 * The payload of each event in {@code signals.json}: something that happened to one actor. What does not apply is 0 or empty.
 *
 * @param actor whose listeners hear it; with 0, everyone's do
 * @param what the status, meter or skill that it is about
 */
public record Signal(String id, int actor, int other, double amount, String what) {
    /** The event of a signal, to listen to. */
    public static EventKey<Signal> key(String id) {
        return EventKey.of(id, Signal.class);
    }

    /** Emits it. */
    public void send(WorldState world) {
        world.emit(key(id), this);
    }
}
