package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.lab.Audit;
import dev.wayfare.lab.Autoplay;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "audit", description = "Lets a bot play many games, and reports how they ended.")
final class AuditCommand extends Task {
    record Figures(Number mean, Number sd, Number p5, Number p50, Number p95) {}

    record Fault(long seed, @Nullable String mod, String message) {}

    @Parameters(paramLabel = "SETTING", description = "The game to play.")
    String setting = "";

    @Option(
            names = "--runs",
            paramLabel = "N",
            required = true,
            converter = Numbers.Positive.class,
            description = "How many games.")
    long runs;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Numbers.Natural.class,
            description = "The first game's seed. Default: 1.")
    long seed = 1;

    @Mixin
    BotOptions bot = new BotOptions();

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Numbers.Threads.class,
            description = "Default: one for each core.")
    long threads = Runtime.getRuntime().availableProcessors();

    @Override
    int run(Catalog catalog, Report report) {
        Engine engine = load(catalog, setting, report);
        Autoplay player = bot.player(catalog, engine, Long.MAX_VALUE);
        long began = System.nanoTime();
        Audit audit = Audit.of(engine, player, seed, runs, (int) threads);
        double seconds = (System.nanoTime() - began) / 1e9;

        report.field("runs", audit.runs());
        report.field("ticks", audit.ticks());
        report.field("seconds", seconds);
        report.line(String.format(Locale.ROOT, "%,d games and %,d ticks in %.2f s\n", runs, audit.ticks(), seconds));
        endings(audit, report);
        stats(audit, report);
        faults(audit, report);
        return audit.faulted() == 0 ? DONE : FAILED;
    }

    private void endings(Audit audit, Report report) {
        report.field("endings", audit.endings());
        report.field("unfinished", audit.unfinished());
        report.field("faulted", audit.faulted());
        Map<String, Long> outcomes = new LinkedHashMap<>(audit.endings());
        outcomes.put("(unfinished)", audit.unfinished());
        outcomes.put("(faulted)", audit.faulted());
        outcomes.values().removeIf(count -> count == 0);
        List<List<String>> rows = new ArrayList<>(List.of(List.of("ending", "games", "share")));
        outcomes.forEach((id, count) ->
                rows.add(List.of(id, count.toString(), String.format(Locale.ROOT, "%.1f%%", 100.0 * count / runs))));
        report.table(rows);
        report.line("");
    }

    private static void stats(Audit audit, Report report) {
        Map<String, Figures> stats = new LinkedHashMap<>();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("stat", "mean", "sd", "p5", "p50", "p95")));
        audit.stats().forEach((name, ends) -> {
            List<Number> n = Stream.of(
                            ends.mean(), ends.sd(), ends.percentile(5), ends.percentile(50), ends.percentile(95))
                    .map(Report::tidy)
                    .toList();
            stats.put(name, new Figures(n.get(0), n.get(1), n.get(2), n.get(3), n.get(4)));
            rows.add(Stream.concat(Stream.of(name), n.stream().map(AuditCommand::brief))
                    .toList());
        });
        report.field("stats", stats);
        report.table(rows);
    }

    private static String brief(Number number) {
        return number instanceof Long ? number.toString() : String.format(Locale.ROOT, "%.2f", number.doubleValue());
    }

    private static void faults(Audit audit, Report report) {
        List<Fault> faults = new ArrayList<>();
        audit.faults().forEach((seed, fault) -> {
            faults.add(new Fault(seed, fault.mod(), fault.message()));
            report.problem(fault);
        });
        report.field("faults", faults);
        if (!faults.isEmpty()) {
            report.line(
                    "\nThe first game to fault has the seed " + faults.get(0).seed() + ".");
        }
    }
}
