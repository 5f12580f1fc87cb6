package dev.wayfare.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "schema", description = "Writes a JSON Schema for each kind of content, for completion in editors.")
final class SchemaCommand extends Task {
    static final String FOLDER = ".schemas";

    @Parameters(arity = "0..1", paramLabel = "SETTING", description = "Default: all of them.")
    @Nullable
    String setting;

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            defaultValue = FOLDER,
            description = "Where to write KIND.json. Default: " + FOLDER + ".")
    Path folder = Path.of(FOLDER);

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        Survey survey = Survey.of(catalog, setting, report);
        Set<String> kinds = write(survey.engines(), folder);
        report.field("kinds", kinds);
        report.line("Wrote schemas into " + folder + ": " + String.join(", ", kinds));
        return survey.loaded() ? DONE : FAILED;
    }

    /** Writes the schemas of these engines, and returns their names. */
    static Set<String> write(List<Engine> engines, Path folder) throws IOException {
        Gson json = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
        Map<String, Map<String, Object>> schemas = Wayfare.schemas(engines);
        // A kind is a plugin's word, and must not lead out of the folder.
        schemas.keySet().removeIf(kind -> !kind.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*"));
        Files.createDirectories(folder);
        for (Map.Entry<String, Map<String, Object>> schema : schemas.entrySet()) {
            Files.writeString(folder.resolve(schema.getKey() + ".json"), json.toJson(schema.getValue()) + "\n");
        }
        return schemas.keySet();
    }
}
