package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Choice;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Drives a real game in a test. Every step must be done: one that is refused or faults throws an AssertionError. */
public record Trial(Game game) {
    /** How close a forced roll comes to the number asked for. */
    private static final double NEAR = 0.005;

    private static final int MOST_ROLLS = 4;

    /** Lets ticks pass. */
    public Trial tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            check(game.tick());
        }
        return this;
    }

    /** Ticks until the game waits, idles or ends. Fails if that takes more than {@link Autoplay#MAX_STEPS}. */
    public Trial tickUntilStopped() {
        for (long i = 0; game.status() == Game.Status.RUNNING; i++) {
            if (i == Autoplay.MAX_STEPS) {
                throw new AssertionError("the game is still running after " + i + " ticks");
            }
            check(game.tick());
        }
        return this;
    }

    /** Answers the open dialog. */
    public Trial choose(String choice) {
        return check(game.choose(prompt(), choice));
    }

    /** Answers it with a choice that asks for a word or a number. */
    public Trial choose(String choice, Object typed) {
        return check(game.send(Input.Answer.to(prompt(), choice, typed)));
    }

    /** Takes an action, with arguments given as name, value, name, value. */
    public Trial act(String action, Object... namesAndValues) {
        return check(game.act(action, Text.of(action, namesAndValues).arguments()));
    }

    /** Sends a reading of the clock: see {@link Input.Clock}. */
    public Trial clock(long seconds, int zone) {
        return check(game.send(new Input.Clock(seconds, zone, 1)));
    }

    /** Forces a stat. */
    public Trial set(String stat, double number) {
        return edit(world -> world.set(Stat.named(stat), number));
    }

    /** Forces an event that has no payload. */
    public Trial emit(String event) {
        return edit(world -> world.emit(EventKey.of(event), new EventKey.Nothing()));
    }

    /** Forces any change, as the setting. */
    public Trial edit(Consumer<WorldState> change) {
        return check(game.edit(game.engine().setting().id(), change));
    }

    /**
     * Forces a mod's next one to four rolls, each to within 0.005 of a number from 0 to 1. It winds the real stream
     * on to where it gives those, so a low number passes a chance and picks the first of a range or a pool.
     */
    public Trial roll(String mod, double... numbers) {
        if (numbers.length > MOST_ROLLS || Arrays.stream(numbers).anyMatch(n -> !(n >= 0 && n <= 1))) {
            throw new IllegalArgumentException("give up to " + MOST_ROLLS + " numbers from 0 to 1");
        }
        return check(game.edit(mod, world -> {
            RandomStream stream = world.random();
            long start = stream.position();
            for (int matched = 0; matched < numbers.length; ) {
                if (Math.abs(stream.uniform() - numbers[matched++]) >= NEAR) {
                    stream.seek(++start);
                    matched = 0;
                }
            }
            stream.seek(start);
        }));
    }

    /** A stat's number. */
    public double get(String stat) {
        return game.view().get(Stat.named(stat));
    }

    /** The open dialog. Fails if there is none. */
    public Prompt prompt() {
        return game.prompt().orElseThrow(() -> new AssertionError("no dialog is open: the game is " + game.status()));
    }

    /** The ids of the open dialog's choices that are not locked. */
    public List<String> openChoices() {
        return prompt().choices().stream().filter(Choice::open).map(Choice::id).toList();
    }

    /** The log in English, oldest first. */
    public List<String> log() {
        return game.view().logAfter(0).stream().map(line -> say(line.text())).toList();
    }

    /** A text in English. */
    public String say(Text text) {
        return game.render(text, Locale.ENGLISH);
    }

    private Trial check(Step step) {
        if (!step.done()) {
            throw new AssertionError(
                    "seed " + game.seed() + ", tick " + game.view().ticks() + ": "
                            + game.fault().map(Problem::toString).orElseGet(() -> say(requireNonNull(step.reason()))));
        }
        return this;
    }
}
