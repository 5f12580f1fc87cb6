package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Comparison;
import dev.wayfare.lab.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description = "Plays the same seeds without (a) and with (b) one more mod, or the fields of --set.")
final class CompareCommand extends Study {
    /** A figure that one side lacks is null, and so is its interval. */
    record Row(
            @Nullable Double a,
            @Nullable Double b,
            @Nullable Double low,
            @Nullable Double high) {}

    @Option(names = "--with", paramLabel = "PATH", description = "A mod, or an edited copy of one that plays.")
    @Nullable
    Path extra;

    @Option(
            names = "--runs",
            paramLabel = "N",
            required = true,
            converter = Numbers.Positive.class,
            description = "How many seeds.")
    long runs;

    @Mixin
    Verdicts verdicts = new Verdicts();

    private List<Sources> sides = List.of();

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        if (extra == null) {
            if (fields.isEmpty()) {
                throw new IllegalArgumentException("say what to compare, with --with PATH or --set PATH=VALUE");
            }
            Engine a = load(catalog, report);
            try (Engine b = a.withSet(fields)) {
                sides = List.of(installed(), installed().setting(fields));
                return compare(a, b, catalog, report);
            }
        }
        Sources more = installed().setting(fields).with(extra);
        try (Catalog given = Wayfare.builder().mods(extra).catalog();
                Catalog larger = more.builder().catalog()) {
            return watched(larger, () -> compare(catalog, given, larger, more, report));
        }
    }

    /** The fields that are set belong to side b alone. */
    @Override
    Sources sources() {
        return installed();
    }

    @Override
    List<Sources> sides() {
        return sides;
    }

    private int compare(Catalog installed, Catalog given, Catalog larger, Sources more, Report report)
            throws IOException {
        Engine b = options.applyTo(larger.load(setting));
        List<Mod> added = added(given, b);
        // A mod that is installed already has to be taken out of the other side.
        Sources lesser = installed()
                .without(added.stream()
                        .filter(mod -> isAmong(mod, installed.mods()))
                        .map(Mod::id)
                        .toList());
        sides = List.of(lesser, more);
        b.problems().stream().filter(problem -> !isAboutAnotherCopy(problem, b)).forEach(report::problem);
        try (Catalog smaller = lesser.builder().catalog()) {
            return watched(
                    smaller, () -> compare(options.applyThoseOf(load(smaller, setting, report)), b, larger, report));
        }
    }

    /** An edited copy of a mod stands beside the original on purpose. */
    private static boolean isAboutAnotherCopy(Problem problem, Engine b) {
        return !problem.isError()
                && b.mods().stream()
                        .anyMatch(mod -> mod.status() == Mod.Status.INACTIVE
                                && mod.file().equals(problem.file()));
    }

    /** The mods at the path that play. It would be no comparison if none did. */
    private List<Mod> added(Catalog given, Engine b) {
        List<Mod> there =
                b.mods().stream().filter(mod -> isAmong(mod, given.mods())).toList();
        List<Mod> playing =
                there.stream().filter(mod -> mod.status() == Mod.Status.ACTIVE).toList();
        if (playing.isEmpty()) {
            List<Problem> problems = new ArrayList<>(b.problems());
            String why = there.isEmpty()
                    ? "there is no mod here"
                    : "this does not play, so there is nothing to compare: "
                            + there.get(0).reason();
            problems.add(Problem.error(there.isEmpty() ? null : there.get(0).id(), String.valueOf(extra), why));
            throw new ProblemException(problems);
        }
        return playing;
    }

    private static boolean isAmong(Mod mod, List<Mod> others) {
        return others.stream().anyMatch(other -> {
            try {
                return Files.isSameFile(Path.of(mod.file()), Path.of(other.file()));
            } catch (IOException gone) {
                return false;
            }
        });
    }

    private int compare(Engine a, Engine b, Catalog bots, Report report) throws IOException {
        Autoplay player = bot.player(bots, a, Long.MAX_VALUE);
        Comparison comparison = play(a, player, runs, lab -> lab.compare(b));
        Map<String, Row> stats = rows(comparison.stats());
        comparison.a().stats().forEach((name, ends) -> stats.putIfAbsent(name, new Row(ends.mean(), null, null, null)));
        comparison.b().stats().forEach((name, ends) -> stats.putIfAbsent(name, new Row(null, ends.mean(), null, null)));
        report.field("runs", comparison.a().runs());
        report.field("seconds", seconds);
        report.field("stats", stats);
        report.field("endings", rows(comparison.endings()));
        report.line(String.format(
                Locale.ROOT,
                "%,d seeds in %.2f s. a is without %s and b is with it; low to high is the 95%% interval of b - a.",
                comparison.a().runs(),
                seconds,
                Stream.concat(Stream.ofNullable(extra), fields.entrySet().stream())
                        .map(Object::toString)
                        .collect(Collectors.joining(" and "))));
        List<Table> tables = comparison.tables();
        report.tables(tables);
        List<Fault> faults = new ArrayList<>(faults(comparison.a().outcomes(), a, player, report));
        faults.addAll(faults(comparison.b().outcomes(), b, bot.player(bots, b, Long.MAX_VALUE), report));
        report.field("faults", faults);
        List<Problem> unmeasured = Stream.concat(comparison.a().problems().stream(), comparison.b().problems().stream())
                .filter(Problem::isError)
                .toList();
        unmeasured.forEach(report::problem);
        return verdicts.report(comparison, tables, report) && faults.isEmpty() && unmeasured.isEmpty() ? DONE : FAILED;
    }

    private static Map<String, Row> rows(Map<String, Comparison.Difference> differences) {
        Map<String, Row> rows = new LinkedHashMap<>();
        differences.forEach(
                (name, change) -> rows.put(name, new Row(change.a(), change.b(), change.low(), change.high())));
        return rows;
    }
}
