package dev.wayfare.api;

import org.pf4j.ExtensionPoint;

/**
 * One behaviour of a game. Annotate the class with {@link org.pf4j.Extension} and put it in a jar.
 *
 * <p>One instance serves every game of an engine, on any thread, so its fields may hold only what {@link #init} was
 * given. Whatever changes in play belongs in a {@link Stat} or a {@link Slice}.
 */
public interface GamePlugin extends ExtensionPoint {
    /**
     * Registers what the plugin reads and does. Runs while the engine is built, and again if the build starts over
     * without some other mod. If it throws, this mod is rejected and the others play.
     */
    void init(Setup setup);

    /** Runs once a tick, in load order. If it throws, the tick is undone and the game is faulted. */
    default void update(WorldState world) {}
}
