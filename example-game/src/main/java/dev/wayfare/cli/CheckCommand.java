package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports every problem, with no game played.")
final class CheckCommand extends Task {
    @Parameters(arity = "0..1", paramLabel = "SETTING", description = "Default: all of them.")
    @Nullable
    String setting;

    @Override
    int run(Catalog catalog, Report report) {
        Survey.of(catalog, setting, report)
                .engines()
                .forEach(engine -> engine.translationGaps().forEach(report::problem));
        long errors = report.problems().stream().filter(Problem::isError).count();
        long warnings = report.problems().size() - errors;
        report.line(
                errors + warnings == 0 ? "No problems." : count(errors, "error") + ", " + count(warnings, "warning"));
        return errors == 0 ? DONE : FAILED;
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
