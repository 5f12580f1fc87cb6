package dev.wayfare.api;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.pf4j.ExtensionPoint;

/**
 * The mods that are installed, before any setting is chosen. Closing it closes the engines that it loaded. It is
 * thread-safe, and saves nothing by itself.
 */
public interface Catalog extends AutoCloseable {
    /** Every mod that was found, by id. None is active, since no setting is chosen. */
    List<Mod> mods();

    /** The settings, each once, in the order in which to offer them: by their {@code rank}, and then by id. */
    default List<Mod> settings() {
        Set<String> seen = new HashSet<>();
        return mods().stream()
                .filter(mod -> mod.setting() && seen.add(mod.id()))
                .toList();
    }

    /** The files that could not be read as mods. */
    List<Problem> problems();

    /**
     * Loads a setting with the mods that join it.
     *
     * @throws ProblemException if the setting itself cannot load
     * @throws IllegalArgumentException if there is no such setting, or a mod to leave out cannot be
     */
    Engine load(String setting);

    /** The add-ons that join a setting or are rejected for it, as far as their descriptors tell. It loads nothing. */
    List<String> addOns(String setting);

    /**
     * In a catalog for developing, the engine of that setting as its files stand now. If those do not load, it is the last
     * that did, and {@link #problems} says why. In any other catalog it is the engine given.
     */
    Engine latest(Engine engine);

    /** The setting that a save or a replay belongs to. Throws a {@link ProblemException} if the file is neither. */
    String settingOf(Path file);

    /** The saves in a home folder, which is created when something is first written. */
    Saves saves(Path home);

    /**
     * The saves in a store of the host's. Their games are cheap enough to run by the hundred: a replay of one has the
     * recent inputs and the last hash, but no check at each step.
     */
    Saves saves(Store store);

    /** What installs, disables and orders the player's mods, if this catalog was built with a home folder. */
    Optional<ModManager> manager();

    /** Leaves a notice for the player, such as of a sync, for the front end to {@linkplain #takeNotices take}. */
    void leaveNotice(Text notice);

    /** The notices that have been left, to {@link #render}. Each is handed out once. */
    List<Text> takeNotices();

    /** The mod whose code the engine is running on a thread right now. */
    Optional<String> modRunningOn(Thread thread);

    /** A new watchdog over the threads that load this catalog's mods or play its games. */
    Watchdog watchdog();

    /** A new instance of each {@link FrontEnd}, {@link Bot} or {@link Format} in any jar. One that fails joins the problems. */
    <T extends ExtensionPoint> List<T> extensions(Class<T> point);

    /** Puts into words a text of the engine or of a jar with {@link #extensions}, or the name of any mod. */
    String render(Text text, Locale locale);

    /** The languages that any mod has texts in. */
    List<Locale> languages();

    /** The language that a mod's content is written in. Throws IllegalArgumentException if there is no such mod. */
    Locale languageOf(String mod);

    /** The one of the {@link #languages} that is nearest to a wish, if any is of that language. */
    Optional<Locale> nearestLanguage(Locale wish);

    /** A file under one mod's {@code assets/}, such as its {@linkplain Mod#image image}. */
    Optional<byte[]> asset(String mod, String path);

    @Override
    void close();
}
