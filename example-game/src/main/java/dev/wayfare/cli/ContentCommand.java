package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Change;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Inspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "content", description = "Shows an entry as all mods together make it, and which mod set each field.")
final class ContentCommand extends Task {
    record Row(String path, @Nullable Object value, String mod, String file, int line, List<String> replaces) {}

    @Parameters(index = "0", paramLabel = "SETTING", description = "The game.")
    String setting = "";

    @Parameters(index = "1", paramLabel = "KIND/ID", description = "Such as values/speed. A kind alone lists its ids.")
    String entry = "";

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a whole kind for a spreadsheet.")
    @Nullable
    Path csv;

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        if (csv != null) {
            return export(CsvExport.to(csv, catalog), load(catalog, setting, report), report);
        }
        Inspector inspector = load(catalog, setting, report).inspector();
        if (!entry.contains("/")) {
            List<String> ids = inspector.ids(entry);
            report.field("ids", ids);
            ids.forEach(report::line);
            return DONE;
        }
        Inspector.Merged merged = inspector.entry(entry);
        List<Row> rows = merged.fields().stream().map(ContentCommand::row).toList();
        report.field("entry", merged.json());
        report.field("fields", rows);
        report.field("plays", merged.plays());
        report.table(rows.stream().map(ContentCommand::cells).toList());
        if (!merged.plays() && merged.json() != null) {
            report.line("\nIt lies dormant, since it needs a plugin that does not play.");
        }
        return DONE;
    }

    private int export(CsvExport export, Engine engine, Report report) throws IOException {
        if (entry.contains("/")) {
            throw new IllegalArgumentException("--csv writes a whole kind, so leave out the / and the id");
        }
        Map<String, @Nullable Object> entries = engine.inspector().content(entry);
        export.write(export.writer().content(entry, entries));
        report.field("ids", entries.keySet());
        export.report(
                report,
                engine,
                entries.size() + (entries.size() == 1 ? " entry" : " entries"),
                "content/" + entry + ".csv");
        return DONE;
    }

    private static Row row(Inspector.Leaf leaf) {
        Change.Origin at = leaf.origin();
        return new Row(leaf.path(), leaf.json(), at.mod(), at.file(), at.line(), leaf.replaces());
    }

    private static List<String> cells(Row row) {
        return List.of(
                row.mod() + (row.replaces().isEmpty() ? "" : " (over " + String.join(", ", row.replaces()) + ")"),
                row.file() + ":" + row.line(),
                (row.path().isEmpty() ? "" : row.path() + ": ")
                        + (row.value() == null ? "(removed)" : Report.json(row.value())));
    }
}
