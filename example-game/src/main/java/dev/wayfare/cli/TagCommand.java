package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Format;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "tag", description = "Adds the missing line ids to scripts, for translations to hold on to.")
final class TagCommand extends Task {
    @Parameters(
            paramLabel = "MOD",
            description =
                    "A mod's id, its folder, or one of its scripts. Default: those of --mods, or else this folder.")
    List<String> names = new ArrayList<>();

    /** By the real path of each mod's folder, which of its files may be written. */
    private final Map<Path, Predicate<Path>> chosen = new LinkedHashMap<>();

    @Override
    int run(Catalog catalog, Report report) throws IOException {
        List<Format> formats = catalog.extensions(Format.class).stream()
                .filter(TagCommand::tags)
                .toList();
        if (formats.isEmpty()) {
            // It may be in a jar that could not be loaded.
            catalog.problems().forEach(report::problem);
            throw new ProblemException(Problem.error(
                    null, null, "no format of scripts is installed. Put yarn.jar into the plugins folder"));
        }
        for (String name : names) {
            choose(name, catalog, formats);
        }
        if (names.isEmpty()) {
            chooseByDefault(catalog);
        }
        List<String> changed = new ArrayList<>();
        for (Map.Entry<Path, Predicate<Path>> mod : chosen.entrySet()) {
            try {
                new Tagging(idOf(mod.getKey()), new ModFolder(mod.getKey()), formats).write(mod.getValue(), file -> {
                    changed.add(file.toString());
                    report.line("Tagged " + file);
                });
            } catch (ProblemException e) {
                e.problems().forEach(report::problem);
            }
        }
        report.field("changed", changed);
        report.line(Report.count(changed.size(), "file") + " changed.");
        return report.problems().stream().anyMatch(Problem::isError) ? FAILED : DONE;
    }

    /** The files of a format that has no tags, such as a spreadsheet, need not be text. */
    private static boolean tags(Format format) {
        return Arrays.stream(format.getClass().getMethods())
                .noneMatch(method -> method.getName().equals("tag") && method.getDeclaringClass() == Format.class);
    }

    private Path here() {
        return ((Main) spec.root().userObject()).folder.toAbsolutePath();
    }

    private void choose(String name, Catalog catalog, List<Format> formats) throws IOException {
        Path path = here().resolve(name);
        Optional<Mod> installed =
                catalog.mods().stream().filter(mod -> mod.id().equals(name)).findFirst();
        if (ModFolder.at(path).isPresent()) {
            chooseAll(path);
        } else if (installed.isPresent()) {
            chooseAll(ModFolder.of(installed.get())
                    .orElseThrow(() -> noFolder(installed.get().file()))
                    .root());
        } else if (Files.isRegularFile(path) && !isArchive(name)) {
            chooseScript(path.toRealPath(), formats);
        } else if (Files.exists(path)) {
            throw noFolder(name);
        } else {
            throw new IllegalArgumentException("there is no mod, folder or file named \"" + name + "\"");
        }
    }

    private void chooseByDefault(Catalog catalog) throws IOException {
        for (Mod mod : catalog.mods()) {
            Path file = Path.of(mod.file());
            Optional<ModFolder> folder = ModFolder.of(mod);
            if (folder.isPresent() && isGiven(file)) {
                chooseAll(folder.get().root());
            }
        }
        if (chosen.isEmpty() && !modFolders.isEmpty() && ModFolder.at(here()).isEmpty()) {
            throw noFolder(modFolders.get(0).toString());
        } else if (chosen.isEmpty()) {
            chooseAll(ModFolder.at(here())
                    .orElseThrow(() -> new IllegalArgumentException(
                            "this folder has no mod.json. Name a mod, as in: wayfare tag my-mod"))
                    .root());
        }
    }

    private boolean isGiven(Path mod) throws IOException {
        for (Path given : modFolders) {
            if (Files.isSameFile(given, mod)
                    || Files.isSameFile(given, mod.toAbsolutePath().resolveSibling("."))) {
                return true;
            }
        }
        return false;
    }

    private void chooseAll(Path root) throws IOException {
        chosen.put(root.toRealPath(), any -> true);
    }

    private void chooseScript(Path script, List<Format> formats) {
        if (formats.stream().anyMatch(format -> Tagging.reads(format, script.toString()))) {
            for (Path root = script.getParent(); root != null; root = root.getParent()) {
                if (ModFolder.at(root)
                        .filter(mod -> script.startsWith(mod.resolve("content")))
                        .isPresent()) {
                    chosen.merge(root, script::equals, Predicate::or);
                    return;
                }
            }
        }
        throw new IllegalArgumentException(script + " is not a script under the content/ of a mod");
    }

    private static boolean isArchive(String file) {
        return file.matches("(?is).*\\.(zip|jar)");
    }

    private static IllegalArgumentException noFolder(String file) {
        return new IllegalArgumentException(
                isArchive(file)
                        ? file + " is an archive, and is left as it is. Tag the folder that it was packed from"
                        : file + " is not a mod's folder: it has no mod.json");
    }

    private static String idOf(Path root) {
        try (Catalog alone = Wayfare.builder().mods(root).catalog()) {
            Mod mod = alone.mods().get(0);
            if (mod.status() == Mod.Status.REJECTED) {
                throw new ProblemException(alone.problems());
            }
            return mod.id();
        }
    }
}
