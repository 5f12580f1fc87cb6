package dev.wayfare.api;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game for a person: it turns passing time into ticks, runs auto-play, and autosaves. It has no thread and reads
 * no clock. A front end calls {@link #advance} from its own loop, sends the player's inputs through {@link #send}, and
 * draws. Use it from the game's thread. To name a mod that hangs that thread, see {@link Watchdog}.
 */
public final class Driver {
    /** What happens without the player. */
    public enum Auto {
        OFF,
        /** In a game with no pace, time passes by itself. The player makes the choices. */
        TICKS,
        /** The bot also makes the choices, slowly enough for a person to read along. */
        ALL
    }

    /** The least {@link #speed}. */
    public static final double SLOWEST = 0.25;

    /** The greatest {@link #speed}. */
    public static final double FASTEST = 16;

    private static final double LONGEST_STALL = 0.25;
    private static final double AUTO_TICK_SECONDS = 0.25;
    private static final double AUTO_CHOICE_SECONDS = 2;
    private static final int CLOCK_SECONDS = 5;
    private static final String PAUSE = "paused";

    private final Supplier<Game> game;
    private final @Nullable Session session;
    private final Function<Game, Optional<Input>> bot;
    private BiConsumer<@Nullable Input, Step> listener = (input, step) -> {};
    private Auto auto = Auto.OFF;
    private boolean paused;
    private double speed = 1;
    private double ticksOwed;
    private double sinceStep;
    private long clockRead = -CLOCK_SECONDS;

    /** Drives a game that the host saves by itself, with no bot. */
    public Driver(Game game) {
        this.game = () -> game;
        session = null;
        bot = any -> Optional.empty();
    }

    /** Drives a session's game, and keeps it saved. {@code bot} is as in {@link FrontEnd.Launch}. */
    public Driver(Session session, Function<Game, Optional<Input>> bot) {
        game = session::game;
        this.session = session;
        this.bot = bot;
        paused = session.note(PAUSE)
                .map(note -> Boolean.TRUE.equals(note.get(PAUSE)))
                .orElse(false);
        session.keepNote(PAUSE, () -> paused ? Data.EMPTY.with(PAUSE, true) : Data.EMPTY);
    }

    /** The game. A session's may be another object after any call to that session. */
    public Game game() {
        return game.get();
    }

    /** Hears each step that is not refused: its input, or null for a tick, and its cues. There is one listener at a time. */
    public void onStep(BiConsumer<@Nullable Input, Step> newListener) {
        listener = newListener;
    }

    /**
     * Lets time pass, takes the steps that are due, and says whether there were any. After a stall it does not hurry to
     * catch up. While the player is away or in a menu, pass 0: the game is then only kept saved.
     */
    public boolean advance(double seconds) {
        double passed = paused || !(seconds > 0) ? 0 : Math.min(seconds, LONGEST_STALL);
        boolean running = game().status() == Game.Status.RUNNING;
        OptionalDouble pace = game().ticksPerSecond();
        boolean stepped;
        if (running && pace.isPresent()) {
            stepped = tickOn(passed * pace.getAsDouble() * speed);
        } else {
            ticksOwed = 0;
            sinceStep += auto == Auto.OFF ? 0 : passed;
            stepped = sinceStep >= (running ? AUTO_TICK_SECONDS : AUTO_CHOICE_SECONDS) && autoStep();
        }
        autosave();
        return stepped;
    }

    /** Rounding to the nearest keeps a frame that is a little early from going without its tick. */
    private boolean tickOn(double ticks) {
        long due = Math.round(ticksOwed + ticks);
        ticksOwed += ticks - (double) due;
        for (long left = due; left > 0 && game().status() == Game.Status.RUNNING; left--) {
            step(null);
        }
        return due > 0;
    }

    /** Takes auto-play's next step at once, and says whether there was one. */
    public boolean autoStep() {
        sinceStep = 0;
        Optional<Input> input = auto == Auto.ALL ? bot.apply(game()) : Optional.empty();
        return auto != Auto.OFF && input.map(this::send).orElseGet(this::tick).done();
    }

    /** Takes one tick now, whatever the pace. */
    public Step tick() {
        Step step = step(null);
        autosave();
        return step;
    }

    /** Sends an input. */
    public Step send(Input input) {
        Step step = step(input);
        autosave();
        return step;
    }

    /**
     * Tells the game the time, if it {@linkplain Engine#followsClock follows the clock} and a reading is due. Call it as
     * often as {@link #advance}, with the numbers of an {@link Input.Clock}. Says whether the game took it.
     */
    public boolean readClock(long seconds, int zone) {
        boolean taken = game().engine().followsClock()
                && Math.abs(seconds - clockRead) >= CLOCK_SECONDS
                && send(new Input.Clock(seconds, zone, 1)).done();
        clockRead = taken ? seconds : clockRead;
        return taken;
    }

    private Step step(@Nullable Input input) {
        Step step = input == null ? game().tick() : game().send(input);
        if (step.result() != Step.Result.REFUSED) {
            sinceStep = input instanceof Input.Clock ? sinceStep : 0;
            listener.accept(input, step);
        }
        return step;
    }

    private void autosave() {
        if (session != null) {
            session.autosave();
        }
    }

    /** Sets the pace, as so many times the setting's. A pause saves the game, which is then paused when it is resumed.  */
    public void pace(boolean pause, double times) {
        if (!(times >= SLOWEST && times <= FASTEST)) {
            throw new IllegalArgumentException("a speed is from 0.25 to 16, not " + times);
        }
        paused = pause;
        speed = times;
        if (pause && session != null) {
            session.flush();
        }
    }

    /** Whether {@link #advance} lets no time pass. */
    public boolean isPaused() {
        return paused;
    }

    /** How many times the setting's pace it runs at. */
    public double speed() {
        return speed;
    }

    /** Switches auto-play. */
    public void auto(Auto mode) {
        auto = mode;
    }

    /** What auto-play covers. */
    public Auto auto() {
        return auto;
    }
}
