package dev.wayfare.api;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** One game in play. It advances only by steps, each whole or not at all. Use it from one thread at a time. */
public interface Game {
    /** What the game is waiting for. */
    enum Status {
        /** A tick. */
        RUNNING,
        /** An answer to the {@link #prompt}. */
        WAITING,
        /** An action. */
        IDLE,
        /** Nothing: it has an {@linkplain WorldView#ending ending}. */
        OVER,
        /** Nothing: a mod failed, and the world is as it was before that step. It can still be saved. */
        FAULTED
    }

    /** Advances time by one tick. It is refused unless the game is running. */
    Step tick();

    /** Handles an input. One that is stale, locked, unknown or out of range is refused and changes nothing. */
    Step send(Input input);

    /** Answers a prompt as the first player. */
    default Step choose(Prompt prompt, String choice) {
        return send(Input.Answer.to(prompt, choice));
    }

    /** Takes an action as the first player. */
    default Step act(String action, Data arguments) {
        return send(new Input.Act(action, arguments, 1));
    }

    /**
     * Tells the game something from outside, as an input that a replay has too. The event must be in {@code inputs.json}, and the
     * payload must fit what is declared there. It is taken while a dialog is open too, and that then has a new {@link #prompt}.
     */
    default Step tell(String event, Data payload) {
        return send(new Input.Act(Input.Act.EVENT + event, payload, 1));
    }

    /**
     * The events of the last step in order, but for {@code tick}, or those of the start if there has been no step. There are none
     * after a step that was not done.
     */
    List<Event> events();

    /** The cues of that same step. */
    List<Cue> cues();

    /**
     * A value with its terms, or a stat's number.
     *
     * @throws IllegalArgumentException if there is none of that name, it needs names in scope, or it has no result
     */
    Breakdown value(String name);

    /**
     * Changes the world from outside, as one step that runs as the given mod. It is for tests and tools: it is not an
     * input, so a recording starts afresh after it. It is refused once the game is over or faulted.
     *
     * @throws IllegalArgumentException if that mod does not play
     */
    Step edit(String mod, Consumer<WorldState> change);

    /** What the game is waiting for. */
    Status status();

    /** The open dialog. */
    Optional<Prompt> prompt();

    /** Who says the words of the open dialog. */
    Optional<Speaker> speaker();

    /** The choices of the open dialog that want something typed, by id. */
    Map<String, Ask> asks();

    /** The actions offered to a player, by id, in load order. There are none unless the game is running or idle. */
    Map<String, Action> actions(int player);

    /** What to show, by id: {@code stats}, {@code log}, {@code actions}, and whatever plugins add. */
    Map<String, Panel> panels(int player);

    /** The world, live and read-only. */
    WorldView view();

    /** Why the game is faulted. */
    Optional<Problem> fault();

    /**
     * The mods that a faulted game could go on {@link #without}, the likeliest first: the add-ons that changed the formula
     * that failed or what it reads, the mod that failed, and the mod that had called it.
     */
    List<String> suspects();

    /**
     * This game as it stands, on an engine that leaves out one more mod and closes with this one. That mod's state
     * lies dormant. A recording passes to the new game, and notes the change.
     *
     * @throws IllegalArgumentException unless {@link Engine#canLeaveOut} that mod
     */
    Game without(String mod);

    /** For a game that was loaded: how the mods have changed since it was saved, and what that did to it. */
    List<Text> notices();

    /** The seed that it began with. */
    long seed();

    /** How many inputs it has accepted. */
    long inputs();

    /** A digest of the world without its log and its words. Equal games have equal hashes on every JVM. */
    String hash();

    /** An independent copy, which plays on exactly as this one would. */
    default Game fork() {
        return fork(seed());
    }

    /** An independent copy with another seed, and so with other rolls to come. A bot can try it without peeking. */
    Game fork(long seed);

    /** The stats and slices that outlive this game. */
    Profile profile();

    /** Writes the game as JSON, and leaves the stream open. */
    void save(OutputStream out) throws IOException;

    /**
     * Replaces a file with the game, all at once, and keeps what was there as {@code FILE.bak}.
     *
     * @throws ProblemException if it cannot be written; the file is then as it was
     */
    void save(Path file);

    /** The game as one line of text, for {@link Saves#importLine}. */
    String saveLine();

    /** Records every step from now on, for {@link #saveReplay}. It slows each step many times. */
    void record();

    /** Writes what was recorded, and any step that faulted. With no recording, that step alone, from a save. */
    void saveReplay(OutputStream out) throws IOException;

    /** Writes the replay to a file, as {@link #save(Path)} would. */
    void saveReplay(Path file);

    /** Reports each change as it is made, also in a step that is then undone. There is one listener at a time. */
    void trace(Consumer<Change> listener);

    /** The engine that it runs on. */
    Engine engine();

    /** Puts a text into words: see {@link Engine#render}. */
    default String render(Text text, Locale locale) {
        return engine().render(text, locale);
    }

    /** The setting's pace on screen, or empty if the player steps it by hand. */
    OptionalDouble ticksPerSecond();
}
