package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "texts", description = "Writes a game's texts for a translator into the language that --lang names.")
final class TextsCommand extends Task {
    @Parameters(index = "0", paramLabel = "SETTING", description = "The game.")
    String setting = "";

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            required = true,
            description = "Where to write. Translations that are there are kept.")
    Path csv = Path.of("");

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        if (language == null) {
            throw new IllegalArgumentException("name the language to translate into, as with --lang de");
        }
        CsvExport export = CsvExport.to(csv, catalog);
        Engine engine = load(catalog, setting, report);
        List<Inspector.Passage> passages = engine.inspector().texts(locale());
        try {
            export.write(export.writer().texts(passages, export.earlier()));
        } catch (IllegalArgumentException e) {
            report.problem(Problem.error(
                    null,
                    csv.toString(),
                    "this is left as it is, since its translations could not be kept: " + e.getMessage()));
            return FAILED;
        }
        long texts = passages.stream().filter(text -> !text.source().isEmpty()).count();
        report.field("texts", texts);
        export.report(report, engine, texts + " texts", "lang/" + locale().toLanguageTag() + ".csv");
        return DONE;
    }
}
