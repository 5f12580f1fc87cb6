package dev.wayfare.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One loaded setting with its mods. It is immutable and thread-safe. Its games end when it is closed. */
public interface Engine extends AutoCloseable {
    /** Seeds run from 0 up to, but not including, this: 2^53, which JSON and JavaScript hold exactly. */
    long SEEDS = 1L << 53;

    /** Starts a game with an empty profile. */
    default Game newGame(long seed) {
        return newGame(seed, Profile.EMPTY);
    }

    /** Starts a game and emits {@code start}. Throws IllegalArgumentException if the seed is out of range. */
    Game newGame(long seed, Profile profile);

    /** Resumes a saved game. Throws a {@link ProblemException} if the file is not a save of this setting. */
    Game load(Path file);

    /** Resumes a saved game from a stream, which is left open. */
    Game load(InputStream in) throws IOException;

    /**
     * Plays a replay again, without the mods that it left out on purpose.
     *
     * @param afterStep is shown the game at the start and after each step
     * @throws ProblemException if the file is not a replay of this setting
     */
    Playback replay(Path file, Consumer<Game> afterStep);

    /** Whether a mod plays here, and the setting could do without it. */
    boolean canLeaveOut(String mod);

    /** The setting. */
    Mod setting();

    /** What the setting tells a new player to aim for, in a few lines. */
    default Optional<Text> goal() {
        return Optional.empty();
    }

    /** How many people the setting takes in one room. */
    default int players() {
        return 4;
    }

    /** The auto-play with which the setting would have a front end begin. */
    default Driver.Auto firstAuto() {
        return Driver.Auto.OFF;
    }

    /** The name of the {@link Bot} that the setting would have play it by default. */
    Optional<String> defaultBot();

    /** The bots that its plugins have {@linkplain Setup#bot registered}, by name. */
    Map<String, Bot> bots();

    /** Whether any mod listens to the clock, so that a host should send {@link Input.Clock}. */
    boolean followsClock();

    /** Every mod that was found: those that play, in load order, and then the others by id. */
    List<Mod> mods();

    /**
     * For each mod that plays, in load order, a digest of its version and its content. Two engines with the same ones
     * play alike, unless a jar's code differs within one version.
     */
    Map<String, String> fingerprints();

    /** What was wrong while loading. An error here means that a mod was rejected. */
    List<Problem> problems();

    /** Warnings for the keys that translations lack, for those that translate nothing, and for plural forms that a
     * language lacks. It reads the files again. */
    List<Problem> translationGaps();

    /** Every stat, hidden ones too, in the order declared. */
    List<Stat> stats();

    /** What a tool needs to know of its content, and to try that. */
    Inspector inspector();

    /** Whether a stat is true or false rather than a number. */
    boolean isFlag(Stat stat);

    /** Whether a stat holds a {@linkplain WorldView#word word} rather than a number. */
    boolean isWord(Stat stat);

    /** What the player may choose for a new game. */
    List<GameOption> options();

    /**
     * This engine, with other options for its new games. The two are closed together. A value may be a string as a person
     * would type it.
     *
     * @throws IllegalArgumentException if there is no such option, or a value is not one that it can have
     */
    Engine withOptions(Data chosen);

    /**
     * Loads this setting again with some fields set, as by one last add-on. Its replays record them. Close it when it is done with.
     *
     * @param fields by {@code KIND/ID/FIELD...}, each as JSON, or as a formula or a word without quotes
     * @throws IllegalArgumentException if a path names no entry
     * @throws ProblemException if the content would then have an error
     */
    Engine withSet(Map<String, String> fields);

    /**
     * Puts a text into words, in the nearest language that has it. The result is plain text with no control
     * characters but line feeds. It never throws.
     */
    String render(Text text, Locale locale);

    /** The same words, in stretches with the emphasis that their writer gave them. */
    List<Span> spans(Text text, Locale locale);

    /** A file under {@code assets/}, from the last mod that has it. Scripts come only from jars. */
    Optional<byte[]> asset(String path);

    /** Stops the plugins and releases their jars. */
    @Override
    void close();
}
