package dev.wayfare.benchmarks;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.Planner;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The bot planner against the bot lookahead, on paired seeds, where the planner simulates no more steps in all. */
public final class Planners {
    /** The planner, its goals and its budgets were tuned on seeds below this. */
    private static final long FIRST_SEED = 2_000_001;

    /** The wasteland has no last day, so a game is stopped after 60 of them. */
    private static final long MOST_TICKS = 6000;

    /** What a bot made of each game, and the steps that it simulated. */
    private record Results(List<Double> measures, long steps) {}

    private Planners() {}

    public static void main(String[] args) {
        compare(
                "wasteland",
                800,
                (game, bot) -> game.engine().inspector().formula("day").applyAsDouble(game.view()));
        // A last gamble counts at its odds, which has the same mean as its result and far less noise.
        compare(
                "starlanes",
                400,
                (game, bot) ->
                        Set.of("won", "wrecked").contains(game.view().ending().orElse("")) ? 100 * bot.lastOdds : 0);
    }

    private static void compare(String setting, int games, ToDoubleBiFunction<Game, StepCounter> measure) {
        try (Engine engine = Workloads.build(Workloads.builder(setting))) {
            System.out.printf(Locale.ROOT, "%s, %d games from seed %d%n", setting, games, FIRST_SEED);
            Lookahead own = Lookahead.of(engine).orElseThrow();
            Planner planner = Planner.of(engine).orElseThrow();
            Results planned = play("planner", engine, planner, measure, games);
            report(
                    planned,
                    play(
                            "lookahead, with the planner's goal",
                            engine,
                            new Lookahead(planner.goal(), own.ticks(), own.tries()),
                            measure,
                            games));
            // Its games are shorter, so it gets two more tries to come to as many steps.
            report(
                    planned,
                    play(
                            "lookahead, with its own goal",
                            engine,
                            new Lookahead(own.goal(), own.ticks(), own.tries() + 2),
                            measure,
                            games));
        }
    }

    private static void report(Results planner, Results lookahead) {
        int games = planner.measures().size();
        DescriptiveStatistics gain = new DescriptiveStatistics(IntStream.range(0, games)
                .mapToDouble(
                        i -> planner.measures().get(i) - lookahead.measures().get(i))
                .toArray());
        double margin = new TDistribution(null, games - 1).inverseCumulativeProbability(0.975)
                * gain.getStandardDeviation()
                / StrictMath.sqrt(games);
        System.out.printf(
                Locale.ROOT,
                "    the planner gains %+.1f (95%%: %+.1f to %+.1f) on %.2f of the steps: %s%n",
                gain.getMean(),
                gain.getMean() - margin,
                gain.getMean() + margin,
                (double) planner.steps() / (double) lookahead.steps(),
                gain.getMean() > margin && planner.steps() <= lookahead.steps() ? "met" : "MISSED");
    }

    private static Results play(
            String name, Engine engine, Bot player, ToDoubleBiFunction<Game, StepCounter> measure, int games) {
        StepCounter bot = new StepCounter(player);
        double[] results = new double[games];
        for (int i = 0; i < games; i++) {
            Game game = engine.newGame(FIRST_SEED + i);
            new Autoplay(bot, Autoplay.MAX_STEPS, MOST_TICKS).play(game);
            if (game.status() != Game.Status.OVER && game.view().ticks() < MOST_TICKS) {
                throw new IllegalStateException(bot.name() + " stalled or faulted in the game of seed " + game.seed());
            }
            results[i] = measure.applyAsDouble(game, bot);
        }
        System.out.printf(
                Locale.ROOT,
                "  %s: mean %.1f; a game: %,d steps, %,d forks%n",
                name,
                Arrays.stream(results).average().orElseThrow(),
                bot.steps / games,
                bot.forks / games);
        return new Results(Arrays.stream(results).boxed().toList(), bot.steps);
    }
}
