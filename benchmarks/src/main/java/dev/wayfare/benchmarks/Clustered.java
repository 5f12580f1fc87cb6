package dev.wayfare.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;

/** Times the same commands on this machine and on a Spark cluster, turn and turn about. It takes the master's address. */
public final class Clustered {
    private static final int ROUNDS = 3;
    private static final int GAMES = 2000;
    private static final int POINTS = 20;

    private static final String AUDIT = "audit wasteland --bot lookahead --runs ";
    private static final String SWEEP = "sweep wasteland --vary stats/food/start=100..500 --runs 32 --steps ";

    private Clustered() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<List<String>> sides = List.of(
                List.of("example-game/target/wayfare/bin/wayfare"),
                List.of("spark-submit", "--master", arguments[0], "cluster/target/wayfare-spark.jar"));
        double[] start = seconds(sides, SWEEP + 2);
        double[] sweep = seconds(sides, SWEEP + (2 + POINTS));
        double[] audit = seconds(sides, AUDIT + GAMES);
        print("start-up, s", side -> start[side]);
        print("each further point of a sweep, s", side -> (sweep[side] - start[side]) / POINTS);
        print("look-ahead caravans a second", side -> GAMES / (audit[side] - start[side]));
    }

    private static void print(String what, IntToDoubleFunction figure) {
        double here = figure.applyAsDouble(0);
        double there = figure.applyAsDouble(1);
        System.out.printf(
                Locale.ROOT, "%s: here %.2f, on the cluster %.2f, ratio %.2f%n", what, here, there, there / here);
    }

    /** Each side's median wall time. */
    private static double[] seconds(List<List<String>> sides, String words) throws IOException, InterruptedException {
        String home = Files.createTempDirectory("wayfare-cluster").toString();
        double[][] times = new double[sides.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int side = 0; side < sides.size(); side++) {
                List<String> command = new ArrayList<>(sides.get(side));
                command.addAll(List.of(words.split(" ", -1)));
                command.addAll(List.of("--home", home));
                long began = System.nanoTime();
                Process process =
                        new ProcessBuilder(command).redirectErrorStream(true).start();
                String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
                if (process.waitFor() != 0) {
                    throw new IllegalStateException(command + " failed:\n" + printed);
                }
                times[side][round] = (System.nanoTime() - began) / 1e9;
            }
        }
        return Arrays.stream(times)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[ROUNDS / 2])
                .toArray();
    }
}
