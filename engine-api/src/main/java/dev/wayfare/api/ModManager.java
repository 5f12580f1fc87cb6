package dev.wayfare.api;

import java.nio.file.Path;
import java.util.List;

/**
 * Changes which mods a player has, and keeps that in their home folder. Its catalog follows at once: engines that are loaded
 * afterwards have the change, and those from before play on as they were. What it cannot do throws a {@link ProblemException},
 * or an IllegalArgumentException for an id that will not do.
 */
public interface ModManager {
    /**
     * An add-on, a plugin or a setting.
     *
     * @param addOn whether it joins games by itself, and so has a place in the {@link #order}
     * @param removable whether it was installed here, rather than shipped or given by a path
     */
    record Entry(Mod mod, boolean addOn, boolean enabled, boolean removable) {}

    /** What would be left without a mod: the mods that require it, and the saves in which it or any of those plays. */
    record Impact(List<String> mods, List<Saves.Slot> saves) {}

    /** Every mod: the add-ons in their order, and then the others by id. */
    List<Entry> list();

    /** What goes with a mod if it is removed or disabled. */
    Impact impact(String id);

    /** Checks that a jar, a zip or a folder is one mod, and copies it in, in place of any that was installed under its id. */
    Mod install(Path file);

    /** Takes away a mod that was installed here. It is moved to {@code removed/} in the home folder. */
    void remove(String id);

    /** A mod that is disabled is left out of every game. A setting, and what a setting requires, cannot be. */
    void enable(String id, boolean enabled);

    /** These add-ons load first, in this order, and the others after them by id. What a mod requires still comes before it. */
    void order(List<String> ids);
}
