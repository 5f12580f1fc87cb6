package dev.wayfare.cli;

import dev.wayfare.lab.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The option that writes a result's tables for a spreadsheet. */
final class CsvOption {
    /** It is what tells Excel that a file is UTF-8. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    CommandLine.Model.CommandSpec command = CommandLine.Model.CommandSpec.create();

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            order = 41,
            description = "Write the tables for a spreadsheet. In a folder, such as out/, each gets a file.")
    @Nullable
    Path path;

    void write(List<Table> tables) throws IOException {
        if (path == null) {
            return;
        }
        if (Files.isDirectory(path)
                || command.findOption("--csv").originalStringValues().get(0).matches(".*[/\\\\]")) {
            for (Table table : tables) {
                StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
                table.writeCsv(text);
                Verdicts.write(path.resolve(table.id() + ".csv"), text.toString());
            }
        } else {
            StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
            Table.writeCsv(tables, text);
            Verdicts.write(path, text.toString());
        }
    }
}
