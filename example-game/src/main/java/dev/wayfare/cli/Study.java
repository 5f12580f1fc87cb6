package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.Outcomes;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that play many seeds share: their options, the progress bar, and reporting faults and tables. */
abstract class Study extends Task {
    record Fault(long seed, @Nullable String mod, String message, String replay) {}

    private static final int BAR = 30;
    private static final int FAULTS_LISTED = 5;

    @Parameters(index = "0", paramLabel = "SETTING", description = "The game to play.")
    String setting = "";

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 10,
            converter = Numbers.Natural.class,
            description = "The first game's seed. Default: 1.")
    long seed = 1;

    @Mixin
    GameOptions options = new GameOptions();

    @Mixin
    BotOptions bot = new BotOptions();

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 30,
            converter = Numbers.Threads.class,
            description = "Default: one for each core.")
    long threads = Runtime.getRuntime().availableProcessors();

    /** The wall time of the last playing. */
    double seconds;

    Engine load(Catalog catalog, Report report) {
        return options.applyTo(load(catalog, setting, report));
    }

    /** Has a lab play, with a progress bar if a person is watching. */
    @SuppressWarnings("SystemConsoleNull") // its replacement, isTerminal, is not in Java 17
    <T> T play(Engine engine, Autoplay player, long runs, Function<Lab, T> study) {
        PrintWriter err = spec.commandLine().getErr();
        boolean watched = System.console() != null;
        Lab lab = Lab.of(engine)
                .player(player)
                .seeds(seed, runs)
                .threads((int) threads)
                .progress(games -> {
                    if (watched) {
                        int filled = (int) (BAR * games / runs);
                        err.printf(
                                Locale.ROOT,
                                "\r[%s%s] %,d of %,d games",
                                "#".repeat(filled),
                                " ".repeat(BAR - filled),
                                games,
                                runs);
                    }
                });
        long began = System.nanoTime();
        try {
            return study.apply(lab);
        } finally {
            seconds = (System.nanoTime() - began) / 1e9;
            if (watched) {
                err.printf("\r%78s\r", "");
            }
        }
    }

    /** Reports the faults, and plays each again to write its replay. */
    List<Fault> faults(Outcomes outcomes, Engine engine, Autoplay player, Report report) {
        List<Fault> faults = new ArrayList<>();
        outcomes.faults().forEach((faulty, fault) -> {
            Game game = engine.newGame(faulty);
            player.play(game);
            report.problem(fault);
            faults.add(new Fault(
                    faulty, fault.mod(), fault.message(), saveFault(game).toString()));
        });
        if (!faults.isEmpty()) {
            report.line("\n" + outcomes.faulted() + " of the games faulted. Replays of the first:");
            faults.stream()
                    .limit(FAULTS_LISTED)
                    .forEach(fault -> report.line("  seed " + fault.seed() + ": " + fault.replay()));
        }
        return faults;
    }
}
