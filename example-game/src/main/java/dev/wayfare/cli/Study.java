package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Cluster;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.Outcomes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that play many seeds share: their options, the progress bar, and reporting faults and tables. */
abstract class Study extends Task {
    record Fault(long seed, @Nullable String mod, String message, String replay) {}

    private static final int PATIENCE_SECONDS = 15;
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

    private volatile boolean stopped;

    Engine load(Catalog catalog, Report report) {
        return options.applyTo(load(catalog, setting, report));
    }

    /** Where each engine that plays comes from. */
    List<Sources> sides() {
        return List.of(sources());
    }

    /** Has a lab play so many runs, with a progress bar if a person is watching. */
    <T> T play(Engine engine, Autoplay player, long runs, Function<Lab, T> study) {
        return play(engine, player, runs, runs, study);
    }

    /** The same for work that takes about so many games in all. */
    <T> T play(Engine engine, Autoplay player, long runs, long games, Function<Lab, T> study) {
        Lab lab = Lab.of(engine)
                .player(player)
                .seeds(seed, runs)
                .threads((int) threads)
                .stoppedBy(() -> stopped);
        Function<ClusterJob, Cluster> cluster = ((Main) spec.root().userObject()).cluster;
        if (cluster != null) {
            lab = lab.cluster(cluster.apply(new ClusterJob(setting, sides(), options, bot)));
        }
        try (ProgressBar bar = new ProgressBar(spec.commandLine().getErr(), games)) {
            T result = study.apply(lab.progress(bar::show));
            seconds = bar.seconds();
            return result;
        }
    }

    /** Ctrl-C stops the games, and holds the program back until what they have given is reported. */
    @Override
    public Integer call() {
        CompletableFuture<Boolean> reported = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            stopped = true;
            reported.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return super.call();
        } finally {
            reported.complete(true);
            if (!stopped) {
                Runtime.getRuntime().removeShutdownHook(hook);
            }
        }
    }

    /** Says so, if Ctrl-C has cut the work short. */
    void noteStop(Report report) {
        if (stopped) {
            report.problem(Problem.warning(null, null, "this was stopped, so these are the results so far"));
        }
    }

    /** Reports the faults, and plays each again to write its replay. */
    List<Fault> faults(Outcomes outcomes, Engine engine, Autoplay player, Report report) {
        noteStop(report);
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
