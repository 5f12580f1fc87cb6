package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The mods that {@code check --against} is given, with the proof that they play on the older side and not on today's. */
record OlderCopy(Path path, List<Mod> mods) {
    /** A mod that lies a folder or two down in a mods folder is known to the engine by the outermost. */
    static OlderCopy at(Path given, Catalog installed) {
        Path path = installed.mods().stream()
                .filter(mod -> ModFolder.of(mod)
                        .filter(folder -> isSame(folder.root(), given))
                        .isPresent())
                .map(mod -> Path.of(mod.file()))
                .findFirst()
                .orElse(given);
        try (Catalog there = Wayfare.builder().mods(path).catalog()) {
            List<Problem> errors =
                    there.problems().stream().filter(Problem::isError).toList();
            if (!errors.isEmpty()) {
                throw failure(path, errors, "the older copy cannot be read");
            } else if (there.mods().isEmpty()) {
                throw failure(path, List.of(), "there is no mod here");
            }
            return new OlderCopy(path, there.mods());
        }
    }

    /** Fails unless some other copy is installed, which is then today's. */
    void checkReplaced(Catalog today) {
        if (today.mods().stream()
                .noneMatch(mod -> mods.stream().anyMatch(old -> old.id().equals(mod.id())))) {
            throw failure(
                    path,
                    List.of(),
                    "there is no other copy of " + mods.get(0).id()
                            + " to check against this one. Name today's with --mods");
        }
    }

    /** The older side. It fails if one of these mods is rejected there, or none plays. */
    Engine load(Catalog older, String setting) {
        Engine engine;
        try {
            engine = older.load(setting);
        } catch (ProblemException e) {
            throw failure(
                    path,
                    e.problems(),
                    "the setting does not load with the older copy, so there are no saves to check");
        }
        List<Mod> own = engine.mods().stream().filter(this::holds).toList();
        Optional<Mod> rejected =
                own.stream().filter(mod -> mod.status() == Mod.Status.REJECTED).findFirst();
        if (rejected.isPresent() || own.stream().noneMatch(OlderCopy::plays)) {
            String why =
                    rejected.or(() -> own.stream().findFirst()).map(Mod::reason).orElse("another copy does");
            throw failure(path, List.of(), "the older copy does not play in " + setting + ": " + why);
        }
        return engine;
    }

    /** A line for each of these mods that plays, which says what it is compared with. */
    List<String> compared(Engine older, Engine today) {
        return older.mods().stream()
                .filter(mod -> plays(mod) && holds(mod))
                .map(old -> "Saving " + describe(old) + ", and opening "
                        + today.mods().stream()
                                .filter(mod -> plays(mod) && mod.id().equals(old.id()))
                                .findFirst()
                                .map(mod -> "under " + describe(mod))
                                .orElse("without it")
                        + ".")
                .toList();
    }

    private static String describe(Mod mod) {
        return mod.id() + " " + mod.version() + " (" + mod.file() + ")";
    }

    private static boolean plays(Mod mod) {
        return mod.status() == Mod.Status.ACTIVE;
    }

    private boolean holds(Mod mod) {
        return mods.stream().anyMatch(own -> own.file().equals(mod.file()));
    }

    private static boolean isSame(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException gone) {
            return false;
        }
    }

    private static ProblemException failure(Path path, List<Problem> causes, String what) {
        return new ProblemException(
                Stream.concat(causes.stream(), Stream.of(Problem.error(null, path.toString(), what)))
                        .toList());
    }
}
