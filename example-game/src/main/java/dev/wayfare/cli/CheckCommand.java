package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports every problem. With --against, also what an update does to saves.")
final class CheckCommand extends Task {
    private static final long POLL_MILLIS = 100;

    @Parameters(arity = "0..1", paramLabel = "SETTING", description = "Default: all of them.")
    @Nullable
    String setting;

    @Option(names = "--watch", description = "Check again whenever a mod changes, and print for an editor.")
    boolean watch;

    @Mixin
    Against against = new Against();

    /** The mods that the latest round found. */
    private List<Mod> mods = List.of();

    @Override
    public Integer call() {
        if (!watch) {
            return super.call();
        }
        BooleanSupplier changes = builder().changes();
        try {
            round();
            while (!spec.commandLine().getOut().checkError()) {
                Thread.sleep(POLL_MILLIS);
                if (changes.getAsBoolean()) {
                    round();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return FAILED;
    }

    /** The problem matcher in the template of {@code .vscode/tasks.json} knows the first line and the last. */
    private void round() {
        Report shown = report();
        shown.line("Checking...");
        mods = List.of();
        Report found = json ? shown : Report.silent();
        once(found);
        EditorLines lines = new EditorLines(mods);
        found.problems().forEach(problem -> shown.line(() -> lines.of(problem)));
        shown.line(summary(found.problems()));
        shown.line("Watching for changes. Ctrl-C stops.");
    }

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        mods = catalog.mods();
        if (against.isAsked(this)) {
            against.check(this, catalog, setting, report);
        } else {
            Survey.of(catalog, setting, report)
                    .engines()
                    .forEach(engine -> engine.translationGaps().forEach(report::problem));
        }
        report.line(summary(report.problems()));
        return report.problems().stream().anyMatch(Problem::isError) ? FAILED : DONE;
    }

    private static String summary(Set<Problem> problems) {
        long errors = problems.stream().filter(Problem::isError).count();
        return problems.isEmpty()
                ? "No problems."
                : Report.count(errors, "error") + ", " + Report.count(problems.size() - errors, "warning");
    }
}
