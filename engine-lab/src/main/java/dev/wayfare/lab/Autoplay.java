package dev.wayfare.lab;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Step;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A bot and its limits. It plays a game until that is over or faulted, a limit is reached, or the game waits for
 * something that the bot does not give. A game that follows the clock is sent a simulated one.
 *
 * @param maxSteps how many ticks and inputs it may try
 * @param maxTicks it stops as soon as the game's own tick count is this, before answering any dialog
 */
public record Autoplay(Bot bot, long maxSteps, long maxTicks) {
    /** The default limit on steps. */
    public static final long MAX_STEPS = 1_000_000;

    /** The bot's stream moves this far for each input of the game, so no two decisions share a number. */
    private static final long DRAWS_PER_INPUT = 1L << 32;

    private static final String STREAM = "(bot)";

    /** A bot with the default limits. */
    public static Autoplay of(Bot bot) {
        return new Autoplay(bot, MAX_STEPS, Long.MAX_VALUE);
    }

    /** Plays on from wherever the game is. An {@link Explorer} remembers what it has tried until this returns. */
    public void play(Game game) {
        play(game, step -> {});
    }

    /** Plays on, and reports each step that is tried. */
    public void play(Game game, Consumer<Step> afterStep) {
        playWhile(game, (input, step) -> {
            afterStep.accept(step);
            return true;
        });
    }

    /** What the bot would do next, or nothing if it would let a tick pass. */
    public Optional<Input> next(Game game) {
        RandomStream random = RandomStream.of(game.seed(), STREAM);
        random.seek(game.inputs() * DRAWS_PER_INPUT);
        return decide(game.engine().inspector().watched(bot), game, random);
    }

    /** This player for another engine of its setting. A bot that the first one's content or plugins describe is the other's. */
    Autoplay moved(Engine from, Engine to) {
        Bot theirs = bot;
        if (bot instanceof Planner planner) {
            theirs = planner.moved(from, to);
        } else if (bot.equals(from.bots().get(bot.name()))) {
            theirs = to.bots().getOrDefault(bot.name(), bot);
        } else if (bot instanceof Lookahead own && Lookahead.of(from).equals(Optional.of(own))) {
            theirs = Lookahead.of(to).orElse(own);
        }
        return new Autoplay(theirs, maxSteps, maxTicks);
    }

    /** Is told of each step that is tried: its input, or null for a tick. */
    interface Watcher {
        boolean goesOnAfter(@Nullable Input input, Step step);
    }

    /** Whether the bot is one of those that never act while time runs. */
    boolean patient() {
        return bot instanceof RandomBot || bot instanceof Lookahead;
    }

    void playWhile(Game game, Watcher watcher) {
        RandomStream random = RandomStream.of(game.seed(), STREAM);
        // Most steps are ticks, before which a patient bot need not be asked.
        boolean patient = patient();
        Bot own = bot instanceof Explorer explorer ? explorer.forOneGame() : bot;
        Bot asked = patient ? bot : game.engine().inspector().watched(own);
        boolean clocked = game.engine().followsClock();
        long refusals = 0;
        for (long steps = 0; steps < maxSteps && game.view().ticks() < maxTicks; steps++) {
            Game.Status status = game.status();
            Input input = clocked && refusals == 0 ? SimulatedClock.reading(game) : null;
            if (status == Game.Status.OVER || status == Game.Status.FAULTED) {
                return;
            } else if (input == null && (status != Game.Status.RUNNING || !patient)) {
                // After a refusal the bot gets new numbers, or it would ask for the same thing for ever.
                random.seek(game.inputs() * DRAWS_PER_INPUT + (refusals << 12));
                input = decide(asked, game, random).orElse(null);
            }
            if (input == null && status != Game.Status.RUNNING) {
                return;
            }
            Step step = input == null ? game.tick() : game.send(input);
            refusals = step.done() ? 0 : refusals + 1;
            if (!watcher.goesOnAfter(input, step)) {
                return;
            }
        }
    }

    private static Optional<Input> decide(Bot bot, Game game, RandomStream random) {
        try {
            return bot.decide(game, random);
        } catch (ProblemException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw new IllegalStateException(
                    "the bot " + bot.name() + " failed in the game of seed " + game.seed() + ": " + e, e);
        }
    }
}
