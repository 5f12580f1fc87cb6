package dev.wayfare.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The saved games, profiles and replays of one player, in a home folder or another {@link Store}. Several processes
 * may share one. Whatever cannot be read or written throws a {@link ProblemException} and leaves the files as they were.
 */
public interface Saves {
    /**
     * A saved game.
     *
     * @param name the player's name for it, or for an autosave its {@link Session#id}
     * @param file its name in the {@link #store}
     * @param saved when it was played, wherever it has been copied since
     * @param stamp how far the game had come, in its own terms
     * @param damage why it cannot be opened, or null if it can
     * @param backup whether it is damaged, and the save before it can be opened instead
     */
    record Slot(
            String setting,
            String name,
            boolean auto,
            String file,
            Instant saved,
            @Nullable Text stamp,
            boolean over,
            @Nullable Problem damage,
            boolean backup) {}

    /**
     * A slot, with what else a list of saves shows.
     *
     * @param seed null if it is damaged
     * @param damage in words for a player
     */
    record Listing(Slot slot, @Nullable Long seed, @Nullable Text damage) {}

    /** A copy of a profile that was set aside, under that name in the {@link #store}. */
    record Aside(String setting, String file, Instant saved) {}

    /** Every saved game, newest first. */
    List<Slot> list();

    /** The same, with more about each. */
    List<Listing> listings();

    /** Starts a game with the player's profile for that setting. */
    Session start(Engine engine, long seed);

    /** Resumes a saved game, or its backup. Only an autosave is written to again. */
    Session resume(Engine engine, Slot slot);

    /** Resumes a save from anywhere. Only an autosave of this folder is ever written to again. */
    Session resume(Engine engine, Path file);

    /** Checks a save and copies it in, as a new autosave. */
    Slot importSave(InputStream in, String name) throws IOException;

    /** The same for a {@linkplain Game#saveLine line}. Spaces and line breaks within it do not count. */
    Slot importLine(String line);

    /** Deletes a saved game and its backup. */
    void delete(Slot slot);

    /** The copies of profiles that were set aside, newest first. */
    List<Aside> asides();

    /** Merges a copy into the profile, and deletes it unless it holds something that these mods do not know. */
    void mergeBack(Engine engine, Aside copy);

    /**
     * Merges a profile from another store into the player's.
     *
     * @param other the bytes of that profile's file
     * @param ancestor those of the profile that both grew from: none if they grew apart from the start, so that their counts
     *     add up, or null if that is not known, so that the higher count stands
     */
    void mergeProfile(Engine engine, byte[] other, byte @Nullable [] ancestor);

    /** Where they are kept. */
    Store store();
}
