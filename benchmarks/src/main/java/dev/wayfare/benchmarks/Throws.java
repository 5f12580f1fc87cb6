package dev.wayfare.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The dice table: whether its faces are fair, and what an opponent's thinking costs. */
final class Throws {
    private static final int THROWS = 6000;
    private static final int MATCHES = 12;
    private static final int PASSES = 10;
    private static final List<String> STYLES = List.of("holder", "attacker", "defender");

    /** With five degrees of freedom, fair dice pass this once in a hundred. */
    private static final double CRITICAL = 15.09;

    private Throws() {}

    /** Throws a match's first die with arguments from all of their ranges, until enough have stayed on the table. */
    static void fairness() {
        int[] faces = new int[7];
        Game start = Workloads.build(Workloads.builder("tavern-dice")).newGame(1);
        RandomStream random = RandomStream.of(1, "throws");
        for (int seed = 0; seed - faces[0] < THROWS; seed++) {
            Data arguments = Data.EMPTY
                    .with("die", "1")
                    .with("start", random.uniform())
                    .with("direction", 160 * random.uniform() - 80)
                    .with("power", 0.1 + 0.9 * random.uniform())
                    .with("pitch", 65 * random.uniform());
            Game game = start.fork(seed);
            require(game.act("throw", arguments));
            // The log tells the pips, which are 0 for a die that has left the table.
            Data told = game.view().logAfter(0).stream()
                    .map(LogLine::text)
                    .filter(text -> text.key().equals("dice.did.throw"))
                    .findFirst()
                    .orElseThrow()
                    .arguments();
            faces[((Number) requireNonNull(told.get("pips"))).intValue()]++;
        }
        int[] counts = Arrays.copyOfRange(faces, 1, 7);
        double each = THROWS / 6.0;
        double chi = Arrays.stream(counts)
                .mapToDouble(count -> (count - each) * (count - each) / each)
                .sum();
        System.out.printf(
                Locale.ROOT,
                "%,d throws: faces %s, chi-squared %.2f against %.2f (%,d more left the table)%n",
                THROWS,
                Arrays.toString(counts),
                chi,
                CRITICAL,
                faces[0]);
        if (chi >= CRITICAL) {
            throw new IllegalStateException("the faces are not fair");
        }
    }

    /** Times the choice of each move after the opening, against those of the same moves that were throws. */
    static void planning() throws Exception {
        Engine engine = Workloads.build(Workloads.builder("tavern-dice"));
        RandomStream random = RandomStream.of(1, "turns");
        List<Runnable> choices = new ArrayList<>();
        List<Runnable> casts = new ArrayList<>();
        for (int seed = 0; seed < MATCHES; seed++) {
            Game game = engine.newGame(seed);
            Bot bot = requireNonNull(engine.bots().get(STYLES.get(seed % STYLES.size())));
            while (game.status() != Game.Status.OVER) {
                Game before = game.fork();
                Input move = bot.decide(game, random).orElse(null);
                require(move == null ? game.tick() : game.send(move));
                if (move instanceof Input.Act act && before.inputs() >= 2) {
                    choices.add(() -> bot.decide(before, random));
                    if (act.action().equals("throw")) {
                        casts.add(() -> require(before.fork().send(act)));
                    }
                }
            }
        }
        Pair.time("choosing a move against a real throw", Pair.CPU, () -> often(choices), () -> often(casts));
    }

    /** The process's CPU time is counted in hundredths of a second, which is too coarse for one pass. */
    private static long often(List<Runnable> work) {
        for (int pass = 0; pass < PASSES; pass++) {
            work.forEach(Runnable::run);
        }
        return (long) PASSES * work.size();
    }

    private static void require(Step step) {
        if (!step.done()) {
            throw new IllegalStateException("a step was not done: " + step);
        }
    }
}
