package dev.wayfare.core.mods;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.core.json.Mistake;
import java.util.List;

/**
 * The code of a set of mods. Each mod is loaded by itself, so a failure is a {@link Mistake} that names that mod. A
 * platform whose classes are all compiled in can bring its own.
 */
public interface ModClasses extends AutoCloseable {
    /** A mod's extension classes, none of which has run any code yet. Ask for what it requires first. */
    List<Class<?>> classes(Found mod);

    /** Whether {@link #classes} left out an extension of this mod's, because a mod that it asks for does not play. */
    default boolean waits(Found mod) {
        return false;
    }

    /** Starts a mod, and makes a new instance of each of its extensions of one kind. */
    <T> List<T> create(Found mod, Class<T> point);

    /** Whether a plugin may have an {@code update} of its own. One that has none costs a tick nothing. */
    boolean updates(GamePlugin plugin);

    /** Stops the mods, and releases their jars. */
    @Override
    void close();
}
