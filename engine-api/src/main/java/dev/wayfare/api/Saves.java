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

    /** Every saved game, newest first. */
    List<Slot> list();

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

    /** Where they are kept. */
    Store store();
}
