package dev.wayfare.benchmarks;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.WorldView;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.Planner;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The bot planner against the bot lookahead, on paired seeds, where the planner simulates no more steps in all. */
public final class Planners {
    /** The planner and these budgets were tuned on seeds below this. */
    private static final long FIRST_SEED = 1_000_001;

    /** The wasteland has no last day, so a game is stopped after 60 of them. */
    private static final long MOST_TICKS = 6000;

    private Planners() {}

    /** Plays both settings, or else {@code SETTING MEASURE BUDGET FIRST_SEED GAMES}. */
    public static void main(String[] args) {
        if (args.length > 0) {
            compare(args[0], args[1], Long.parseLong(args[2]), Long.parseLong(args[3]), Integer.parseInt(args[4]));
        } else {
            compare("wasteland", "day", 5500, FIRST_SEED, 150);
            compare("starlanes", "ending() == 'won' ? 100 : 0", 2800, FIRST_SEED, 150);
        }
    }

    private static void compare(String setting, String measure, long budget, long first, int games) {
        try (Engine engine = Workloads.build(Workloads.builder(setting))) {
            System.out.printf(
                    Locale.ROOT, "%s, %d games from seed %d, budget %d: %s%n", setting, games, first, budget, measure);
            ToDoubleFunction<WorldView> formula = engine.inspector().formula(measure);
            StepCounter lookahead = new StepCounter(Lookahead.of(engine).orElseThrow());
            // The look-ahead never changes course on the road, so the planner is not charged for weighing that.
            StepCounter planner = new StepCounter(
                    Planner.of(engine).orElseThrow().steps(budget).every(Integer.MAX_VALUE));
            double[] a = play(engine, lookahead, formula, first, games);
            double[] b = play(engine, planner, formula, first, games);
            DescriptiveStatistics gain = new DescriptiveStatistics(
                    IntStream.range(0, games).mapToDouble(i -> b[i] - a[i]).toArray());
            double margin = new TDistribution(null, games - 1).inverseCumulativeProbability(0.975)
                    * gain.getStandardDeviation()
                    / StrictMath.sqrt(games);
            System.out.printf(
                    Locale.ROOT,
                    "  planner - lookahead: %+.1f (95%%: %+.1f to %+.1f) on %.2f of the steps: %s%n",
                    gain.getMean(),
                    gain.getMean() - margin,
                    gain.getMean() + margin,
                    (double) planner.steps / (double) lookahead.steps,
                    gain.getMean() > margin && planner.steps <= lookahead.steps ? "met" : "MISSED");
        }
    }

    private static double[] play(
            Engine engine, StepCounter bot, ToDoubleFunction<WorldView> measure, long first, int games) {
        double[] results = new double[games];
        int unfinished = 0;
        long began = System.nanoTime();
        for (int i = 0; i < games; i++) {
            Game game = engine.newGame(first + i);
            new Autoplay(bot, Autoplay.MAX_STEPS, MOST_TICKS).play(game);
            if (game.status() != Game.Status.OVER && game.view().ticks() < MOST_TICKS) {
                throw new IllegalStateException(bot.name() + " stalled or faulted in the game of seed " + game.seed());
            }
            unfinished += game.status() == Game.Status.OVER ? 0 : 1;
            results[i] = measure.applyAsDouble(game.view());
        }
        System.out.printf(
                Locale.ROOT,
                "  %-9s mean %.1f, %d stopped; a game: %,d steps, %,d forks, %.2f s; a decision: %,d steps%n",
                bot.name(),
                Arrays.stream(results).average().orElseThrow(),
                unfinished,
                bot.steps / games,
                bot.forks / games,
                (double) (System.nanoTime() - began) / 1e9 / games,
                bot.steps / bot.decisions);
        return results;
    }
}
