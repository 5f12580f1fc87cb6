package dev.wayfare.core.save;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.mods.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Replaces a file all at once: after a crash it holds either the old bytes or the new. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes the bytes, or throws a {@link ProblemException} and leaves the file as it was. */
    public static void write(Path file, byte[] bytes) {
        Path target = file.toAbsolutePath();
        Path temporary = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID() + ".tmp");
        try {
            Files.createDirectories(requireNonNull(target.getParent()));
            try {
                Files.write(temporary, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error(null, file.toString(), "cannot write this file: " + Failures.of(e)));
        }
    }
}
