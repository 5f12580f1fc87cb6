package dev.wayfare.core.world;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;

/** What a tool sets on a world to hear each time that one condition is considered. */
public interface Probe {
    Condition condition();

    /** The condition has been asked whether it holds. */
    void asked(World world, Data given);

    /** A pool that has the condition has been drawn from. */
    void drawnFrom(World world);
}
