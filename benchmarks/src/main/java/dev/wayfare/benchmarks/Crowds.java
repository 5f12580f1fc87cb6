package dev.wayfare.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Trial;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** The brawler: what a tick costs while a crowd of monsters fights two heroes. */
final class Crowds {
    private static final List<String> KINDS = List.of("slime", "tusker", "puffcap", "moth", "golem", "wraith");
    private static final double FRAME_NANOS = 1e9 / 60;

    /** Long enough for every skill to come round again. */
    private static final int TICKS = 1200;

    private final Engine engine = Workloads.build(Workloads.builder("rift").mods(Path.of("benchmarks/crowd")));

    private Crowds() {}

    /** Times each tick by itself, since one slow tick is a dropped frame whatever the mean. */
    static void budget() {
        Crowds crowds = new Crowds();
        Game start = crowds.fight(200);
        for (int warming = 0; warming < 10; warming++) {
            crowds.play(start);
        }
        long[] nanos = IntStream.range(0, 10)
                .mapToObj(round -> crowds.play(start))
                .flatMapToLong(Arrays::stream)
                .sorted()
                .toArray();
        double mean = Arrays.stream(nanos).average().orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "a tick with 200 monsters against a frame: %.3fx (mean %.2f ms; 99th percentile %.2f ms)%n",
                mean / FRAME_NANOS,
                mean / 1e6,
                (double) nanos[nanos.length * 99 / 100] / 1e6);
    }

    static void growth() throws Exception {
        Crowds crowds = new Crowds();
        Callable<Double> few = crowds.perMonster(200);
        for (int warming = 0; warming < 10; warming++) {
            few.call();
        }
        for (int monsters : new int[] {500, 1000, 2000}) {
            Pair.rounds(
                    "a monster's tick among " + monsters + " against among 200", 5, crowds.perMonster(monsters), few);
        }
    }

    private Callable<Double> perMonster(int monsters) {
        Game start = fight(monsters);
        return () -> Pair.nanos(Pair.CPU, () -> (long) play(start).length * monsters);
    }

    private Game fight(int monsters) {
        Trial game = new Trial(engine.newGame(1)).act("enter", "level", "pit");
        require(game.game().send(new Input.Act("hero", Data.EMPTY.with("hero", "ranger"), 2)));
        for (int i = 0; i < monsters; i++) {
            String summon = "summon(1, '" + KINDS.get(i % KINDS.size()) + "', " + 1200 * i / monsters + ", 0)";
            require(engine.inspector().run(game.game(), summon));
        }
        return game.game();
    }

    /** The nanoseconds of each tick. The swordsman's bot plays between them, and the ranger shoots. */
    private long[] play(Game start) {
        Game game = start.fork();
        Autoplay bot = Autoplay.of(requireNonNull(engine.bots().get("swordsman")));
        long[] nanos = new long[TICKS];
        for (int tick = 0; tick < TICKS; tick++) {
            bot.next(game).ifPresent(input -> require(game.send(input)));
            require(game.send(new Input.Act("press", Data.EMPTY.with("button", "attack"), 2)));
            long began = System.nanoTime();
            require(game.tick());
            nanos[tick] = System.nanoTime() - began;
        }
        return nanos;
    }

    private static void require(Step step) {
        if (!step.done()) {
            throw new IllegalStateException("a step was not done: " + step);
        }
    }
}
