package dev.wayfare.core.world;

/** The current mod broke one of the engine's rules or limits. Its message is the whole explanation. */
public final class Breach extends RuntimeException {
    public Breach(String message) {
        super(message);
    }
}
