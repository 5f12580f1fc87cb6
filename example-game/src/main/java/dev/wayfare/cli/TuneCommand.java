package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tune", description = "Searches for numbers that meet some targets, and writes them as an add-on.")
final class TuneCommand extends Variation {
    private static final String ID = "tuned";

    /** Lists what was written, so that the next tuning replaces that and nothing else. */
    private static final String LISTING = "tuned-files.txt";

    @Option(
            names = "--target",
            paramLabel = "NAME=NUMBER",
            required = true,
            description = "A figure as in --expect, and what it should be. Repeatable.")
    Map<String, Double> targets = new LinkedHashMap<>();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "Where the add-on \"tuned\" goes.")
    Path out = Path.of("");

    @Option(
            names = "--runs",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many games confirm it. The search takes some 50 times as many. Default: 2000.")
    long runs = 2000;

    /** What an earlier tuning wrote is about to be replaced, so it is no part of today's game. */
    @Override
    Sources sources() {
        Sources sources = super.sources();
        try (Catalog all = sources.builder().catalog()) {
            return all.mods().stream().anyMatch(mod -> mod.id().equals(ID)) ? sources.without(List.of(ID)) : sources;
        }
    }

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        Path folder = out.resolve(ID);
        if (Files.exists(folder.resolve("mod.json")) && !Files.exists(folder.resolve(LISTING))) {
            throw new ProblemException(Problem.error(
                    null,
                    folder.toString(),
                    "this is a mod that tune has not written. Move it, or give another --out"));
        }
        Files.createDirectories(out);
        Engine engine = load(catalog, report);
        Tuning tuning = play(
                engine,
                bot.player(catalog, engine, Long.MAX_VALUE),
                runs,
                Lab.gamesToTune(knobs.size(), runs),
                lab -> lab.tune(knobs, targets));
        report.field("set", tuning.set());
        report.field("targets", tuning.targets());
        report.field("games", tuning.games());
        report.field("seconds", seconds);
        report.line(String.format(
                Locale.ROOT,
                "%,d games in %.2f s. low to high is the 95%% interval on %,d fresh seeds.",
                tuning.games(),
                seconds,
                runs));
        show(tuning.tables(), tuning::html, report);
        if (tuning.confirmed()) {
            Map<String, String> all = new LinkedHashMap<>(fields);
            all.putAll(tuning.fields());
            write(folder, engine.inspector().addOn(ID, all));
            report.field("folder", folder.toString());
            report.line("\nThe add-on is in " + folder);
            tuning.targets().stream()
                    .filter(target -> !target.met())
                    .forEach(target -> report.problem(Problem.error(
                            null,
                            null,
                            String.format(
                                    Locale.ROOT,
                                    "%s is out of reach: the nearest that was found is %.4g, and not %s. Widen a range, or vary another number",
                                    target.name(),
                                    target.got(),
                                    Report.tidy(target.wanted())))));
        }
        List<Fault> faults = faults(tuning.outcomes(), tuning.set(), engine, catalog, report);
        report.field("faults", faults);
        return tuning.succeeded() && faults.isEmpty() ? DONE : FAILED;
    }

    private static void write(Path folder, Map<String, String> files) throws IOException {
        Path listing = folder.resolve(LISTING);
        for (String old : Files.exists(listing) ? Files.readAllLines(listing) : List.<String>of()) {
            if (old.matches("content/[^/\\\\]+\\.json")) {
                Files.deleteIfExists(folder.resolve(old));
            }
        }
        Verdicts.write(listing, String.join("\n", files.keySet()) + "\n");
        files.forEach((path, text) -> Verdicts.write(folder.resolve(path), text));
    }
}
