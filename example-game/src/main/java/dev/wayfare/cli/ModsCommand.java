package dev.wayfare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "mods", description = "Lists the mods that were found, which of them play, and why the others do not.")
final class ModsCommand extends Task {
    record Row(
            String id,
            @Nullable String version,
            String file,
            String status,
            @Nullable String reason) {}

    @Parameters(arity = "0..1", paramLabel = "SETTING", description = "Default: all of them.")
    @Nullable
    String setting;

    @Override
    int run(Catalog catalog, Report report) {
        Survey survey = Survey.of(catalog, setting, report);
        List<Row> rows = survey.mods().stream()
                .map(mod -> new Row(mod.id(), mod.version(), mod.file(), Report.word(mod.status()), mod.reason()))
                .toList();
        report.field("mods", rows);
        report.table(rows.stream()
                .map(row -> List.of(
                        row.id(),
                        requireNonNullElse(row.version(), "?"),
                        row.status(),
                        requireNonNullElse(row.reason(), "")))
                .toList());
        return survey.loaded() ? DONE : FAILED;
    }
}
