package dev.wayfare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.lab.Outcomes;
import dev.wayfare.lab.Sweep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "sweep", description = "Audits the same seeds over a grid of one or two numbers.")
final class SweepCommand extends Variation {
    record Point(
            Map<String, Double> set,
            double runs,
            Map<String, Map<String, @Nullable Object>> stats,
            Map<String, Long> endings,
            long unfinished,
            long faulted) {}

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "How many numbers on each range. Default: 11, or 6 for two.")
    @Nullable
    Integer steps;

    @Option(
            names = "--runs",
            paramLabel = "N",
            required = true,
            converter = Numbers.Positive.class,
            description = "How many games at each point.")
    long runs;

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        Engine engine = load(catalog, report);
        int along = requireNonNullElse(steps, knobs.size() == 1 ? 11 : 6);
        Sweep sweep = play(
                engine,
                bot.player(catalog, engine, Long.MAX_VALUE),
                runs,
                runs * along * (knobs.size() == 1 ? 1 : along),
                lab -> lab.sweep(knobs, along));
        report.field("seconds", seconds);
        report.field("points", sweep.points().stream().map(SweepCommand::point).toList());
        report.line(String.format(
                Locale.ROOT,
                "%,d games at each of %d points in %.2f s",
                runs,
                sweep.points().size(),
                seconds));
        show(sweep.tables(), sweep::html, report);
        List<Fault> faults = new ArrayList<>();
        sweep.points().forEach(point -> faults.addAll(faults(point.outcomes(), point.set(), engine, catalog, report)));
        report.field("faults", faults);
        return faults.isEmpty() ? DONE : FAILED;
    }

    private static Point point(Sweep.Point point) {
        Map<String, Map<String, @Nullable Object>> stats = AuditCommand.byStat(point.stats());
        stats.remove("(ticks)");
        Outcomes outcomes = point.outcomes();
        return new Point(
                point.set(),
                point.figures().getOrDefault("runs", 0.0),
                stats,
                outcomes.endings(),
                outcomes.unfinished(),
                outcomes.faulted());
    }
}
