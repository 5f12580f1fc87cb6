package dev.wayfare.cli;

import dev.wayfare.api.Mod;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A mod that is a folder on disk. As in the engine, a name at its root may be spelt in any case. */
record ModFolder(Path root) {
    static final String DESCRIPTOR = "mod.json";

    /** Unpacking an archive often leaves a mod this many folders down, and the engine finds it there. */
    private static final int WRAPPERS = 2;

    /** The mod whose descriptor is in this very folder. */
    static Optional<ModFolder> at(Path folder) {
        return Optional.of(new ModFolder(folder))
                .filter(mod -> mod.resolve(DESCRIPTOR).toFile().isFile());
    }

    /** Where an installed mod is, unless it is a zip or a jar. */
    static Optional<ModFolder> of(Mod mod) {
        return within(Path.of(mod.file()), WRAPPERS);
    }

    private static Optional<ModFolder> within(Path folder, int levels) {
        Optional<ModFolder> here = at(folder);
        return here.isPresent() || levels == 0
                ? here
                : children(folder).stream()
                        .filter(child -> !child.endsWith("examples"))
                        .flatMap(child -> within(child, levels - 1).stream())
                        .findFirst();
    }

    /** Where a path within the mod is, whether or not anything is there. */
    Path resolve(String path) {
        String[] parts = path.split("/", 2);
        Path top = children(root).stream()
                .filter(child -> String.valueOf(child.getFileName()).equalsIgnoreCase(parts[0]))
                .findFirst()
                .orElseGet(() -> root.resolve(parts[0]));
        return parts.length == 1 ? top : top.resolve(parts[1]);
    }

    /** What a folder holds, without what operating systems and editors leave behind. A file holds nothing. */
    static List<Path> children(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(child -> !String.valueOf(child.getFileName()).matches("(?s)\\..*|__MACOSX"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }
}
