package dev.wayfare.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A game that is being recorded and kept safe. Use it from the game's thread. */
public interface Session {
    /** The name of its autosave. */
    String id();

    /** The game. It is another object after {@link #goOnWithout}. */
    Game game();

    /**
     * Call this after steps. It saves the game and the profile whenever the game has stopped for the player, and
     * every few seconds while it runs. After a fault it writes a replay. A failure becomes a notice.
     */
    void autosave();

    /**
     * Saves under a name. Returns false, and writes nothing, if that is taken and {@code replace} is not set.
     *
     * @throws ProblemException if the name is blank or too long, or the file cannot be written
     */
    boolean saveAs(String name, boolean replace);

    /** Goes on without a mod: see {@link Game#without}. */
    void goOnWithout(String mod);

    /** What the player should be told. Each notice is handed out once. */
    List<Text> takeNotices();

    /** Autosaves now, and says whether the game as it stands is on disk. Call this before leaving it. */
    boolean flush();

    /** As {@link #flush}, but it also writes a game in which nothing has happened yet. */
    default boolean keep() {
        return flush();
    }

    /**
     * Keeps something of a front end's own in every later save of this game, such as a pause. It is no part of the hash.
     * The source is asked on the game's thread, whenever the game is saved.
     */
    default void keepNote(String name, Supplier<Data> source) {}

    /** What was {@linkplain #keepNote noted} under a name, here or in the save that this game came from. */
    default Optional<Data> note(String name) {
        return Optional.empty();
    }

    /** The author's tools, if the catalog was built for developing. */
    Optional<Console> console();

    /** Tools for someone who is writing the game that they play. After either call {@link #game} may be a new one. */
    interface Console {
        /** Call this often. If a mod's files have changed it reloads them, and says what came of that, in English. */
        Optional<String> refresh();

        /** Runs a typed command, and answers in English. {@code help} lists the commands. */
        String run(String command);
    }
}
