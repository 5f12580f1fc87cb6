package dev.wayfare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Words problems as {@code PATH:LINE:COLUMN: error: message}, where the path is one that an editor can open.
 *
 * @param mods of two with one id, the first is the one that plays
 */
record EditorLines(List<Mod> mods) {
    String of(Problem problem) {
        String excerpt =
                problem.excerpt() == null ? "" : "\n    " + problem.excerpt().replace("\n", "\n    ");
        return headline(problem).replace('\n', ' ') + excerpt;
    }

    private String headline(Problem problem) {
        Mod mod = mods.stream()
                .filter(each -> each.id().equals(problem.mod()))
                .findFirst()
                .orElse(null);
        String severity = Report.word(problem.severity()) + ": ";
        String position = ":" + requireNonNullElse(problem.line(), 1) + ":" + requireNonNullElse(problem.column(), 1);
        Optional<Path> file = onDisk(mod, problem.file());
        if (file.isPresent()) {
            return whole(file.get()) + position + ": " + severity + problem.message();
        }
        String within = problem.file() == null ? "" : problem.file() + (problem.line() == null ? "" : position) + ": ";
        String owner = mod == null
                ? ""
                : whole(ModFolder.of(mod)
                                .map(folder -> folder.resolve(ModFolder.DESCRIPTOR))
                                .orElse(Path.of(mod.file())))
                        + ":1:1: ";
        return owner + severity + within + problem.message();
    }

    private static Optional<Path> onDisk(@Nullable Mod mod, @Nullable String file) {
        if (file == null) {
            return Optional.empty();
        }
        try {
            Optional<Path> path = mod == null || mod.file().equals(file)
                    ? Optional.of(Path.of(file))
                    : ModFolder.of(mod).map(folder -> folder.resolve(file));
            return path.filter(Files::exists);
        } catch (InvalidPathException onlyInAnArchive) {
            return Optional.empty();
        }
    }

    private static Path whole(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
