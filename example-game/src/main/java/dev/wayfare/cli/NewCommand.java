package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Writes a working start for a mod, a plugin or a setting.")
final class NewCommand extends Task {
    @Parameters(
            index = "0",
            paramLabel = "mod|plugin|setting",
            description = "An add-on, one in Java, or a whole game.")
    String kind = "";

    @Parameters(index = "1", paramLabel = "NAME", description = "Its id, and the name of its folder.")
    String name = "";

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            defaultValue = "",
            description = "Where to make that folder. Default: here.")
    Path parent = Path.of("");

    @Option(names = "--for", paramLabel = "SETTING", description = "The game that a mod joins. Default: wasteland.")
    String setting = "wasteland";

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        if (!List.of("mod", "plugin", "setting").contains(kind)) {
            throw new IllegalArgumentException("new makes a mod, a plugin or a setting, not \"" + kind + "\"");
        }
        // Maven takes fewer characters in an id than the engine does.
        if (!name.matches(
                kind.equals("plugin") ? "[A-Za-z0-9][\\w.-]{0,59}" : "[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,59}")) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" cannot be an id. Use letters, digits and hyphens, as in my-" + kind);
        }
        Path folder = parent.resolve(name);
        if (Files.exists(folder)) {
            throw new ProblemException(
                    Problem.error(null, folder.toString(), "this is already there. Give another name"));
        }
        if (catalog.mods().stream().anyMatch(mod -> mod.id().equals(name))) {
            throw new IllegalArgumentException("a mod named \"" + name + "\" is already installed. Give another name");
        }
        if (kind.equals("mod")) {
            load(catalog, setting, report);
        }
        new Template(kind, name, setting, modFolders).writeTo(folder);
        if (!kind.equals("plugin")) {
            new Template("editor", name, game(), modFolders).writeTo(folder);
            // What is wrong with other settings is no news about this mod.
            SchemaCommand.write(
                    Survey.of(catalog, null, Report.silent()).engines(), folder.resolve(SchemaCommand.FOLDER));
        }
        report.field("folder", folder.toString());
        report.line("Wrote " + folder + ". Next:\n" + next(folder));
        return DONE;
    }

    private String game() {
        return kind.equals("setting") ? name : setting;
    }

    private String next(Path path) {
        String game = game();
        String mods = Stream.concat(modFolders.stream(), Stream.of(path))
                .map(each -> " --mods " + quoted(each))
                .collect(Collectors.joining());
        String folder = quoted(path);
        return kind.equals("plugin")
                ? "  cd " + folder + "\n  mvn package\n  wayfare play " + game + " --dev --mods target/" + name + ".jar"
                : "  wayfare check " + game + mods + "\n  wayfare play " + game + " --dev" + mods;
    }

    private static String quoted(Path path) {
        return path.toString().contains(" ") ? "\"" + path + "\"" : path.toString();
    }
}
