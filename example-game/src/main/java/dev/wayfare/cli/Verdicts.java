package dev.wayfare.cli;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.lab.Figures;
import dev.wayfare.lab.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands whose figures can be exported, and held against expectations. */
final class Verdicts {
    record Expectation(String formula, boolean holds) {}

    @Option(
            names = "--expect",
            paramLabel = "FORMULA",
            order = 40,
            description = "Fail unless this holds of the figures. Repeatable.")
    List<String> expected = new ArrayList<>();

    @Mixin
    CsvOption csv = new CsvOption();

    /** Writes the tables if asked, and says whether every expectation holds. */
    boolean report(Figures result, List<Table> tables, Report report) throws IOException {
        csv.write(tables);
        List<Expectation> tried = new ArrayList<>();
        for (String formula : expected) {
            Optional<String> failure = result.failure(formula);
            failure.ifPresent(message -> report.problem(Problem.error(null, null, message)));
            tried.add(new Expectation(formula, failure.isEmpty()));
        }
        report.field("expectations", tried);
        return tried.stream().allMatch(Expectation::holds);
    }

    static void write(Path file, String text) {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new ProblemException(Problem.error(null, file.toString(), "cannot write this file: " + e));
        }
    }
}
