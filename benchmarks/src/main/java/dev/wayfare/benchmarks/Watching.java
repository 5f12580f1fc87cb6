package dev.wayfare.benchmarks;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.RandomBot;
import java.util.concurrent.Callable;

/** What it costs to record games and to trace them. Both sides of each pair play the same seeds. */
final class Watching {
    private Watching() {}

    static void recorded() throws Exception {
        recorded("the wasteland", Workloads.builder("wasteland"), 40);
        recorded("the life", Workloads.builder("bench-life"), 200);
        recorded("the life with 1,000 unused stats", Workloads.unusedStats(1000), 200);
    }

    private static void recorded(String what, Wayfare.Builder builder, int runs) throws Exception {
        Engine engine = Workloads.build(builder);
        Autoplay player = Autoplay.of(new RandomBot());
        Pair.rounds(
                "a recorded step of " + what + " against a plain one",
                () -> step(engine, player, runs, true),
                () -> step(engine, player, runs, false));
    }

    /** The nanoseconds of a step. Starting a game and its recording, which looks at the whole state once, is left out. */
    private static double step(Engine engine, Autoplay player, int runs, boolean recorded) {
        long steps = 0;
        long nanos = 0;
        for (int seed = 1; seed <= runs; seed++) {
            Game game = engine.newGame(seed);
            if (recorded) {
                game.record();
            }
            long began = Pair.THREAD_CPU.getAsLong();
            player.play(game);
            nanos += Pair.THREAD_CPU.getAsLong() - began;
            steps += game.view().ticks() + game.inputs();
        }
        return (double) nanos / (double) steps;
    }

    static void traced() throws Exception {
        traced("wasteland", 240);
        traced("bench-life", 1600);
    }

    private static void traced(String setting, int runs) throws Exception {
        Lab lab = Lab.of(Workloads.build(Workloads.builder(setting))).threads(1).seeds(1, runs);
        Callable<Long> traced = () -> lab.tracedAudit().runs();
        Callable<Long> plain = () -> lab.audit().runs();
        Pair.time("a traced audit of " + setting + " against a plain one", Pair.CPU, traced, plain);
    }
}
