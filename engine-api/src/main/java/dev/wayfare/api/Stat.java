package dev.wayfare.api;

/** A handle on a named number or flag, declared in {@code content/stats.json}. Stats are saved and hashed. */
public interface Stat {
    /** The stat's id in content. */
    String name();

    /** A handle that works in every engine that has a stat of this name. Pass it to {@link Setup#use}. */
    static Stat named(String name) {
        record Named(String name) implements Stat {}
        return new Named(name);
    }
}
