package dev.wayfare.core.save;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.ProblemException;
import dev.wayfare.core.mods.Failures;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Replaces a file all at once and durably, and keeps what it held before. A crash leaves the old bytes or the new. */
public final class AtomicFile {
    private static final Logger LOG = LoggerFactory.getLogger(AtomicFile.class);
    private static final Pattern TEMPORARY = Pattern.compile("\\.wayfare-(\\d{1,18})-[-0-9a-f]+\\.tmp");

    private AtomicFile() {}

    /** Where the previous contents of a file are kept. */
    public static Path backupOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".bak");
    }

    /** Writes the bytes, or throws a {@link ProblemException} and leaves the file as it was. */
    public static void write(Path file, byte[] bytes) {
        try {
            boolean exists = Files.exists(file);
            if (exists && !Files.isRegularFile(file)) {
                throw new IOException("it is a folder or a device");
            }
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            Path folder = Files.createDirectories(requireNonNull(target.getParent()));
            sweep(folder);
            Path fresh = temporary(folder);
            Path old = temporary(folder);
            try {
                Files.write(fresh, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                if (exists) {
                    Files.write(
                            old, Files.readAllBytes(target), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                    Files.move(old, backupOf(target), StandardCopyOption.ATOMIC_MOVE);
                }
                Files.move(fresh, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                discard(fresh);
                discard(old);
            }
            sync(folder);
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    public static ProblemException cannotWrite(Path file, IOException e) {
        return Document.refusal(
                file.toString(), "cannot write this file: " + Failures.of(e) + ". Any earlier one is unharmed");
    }

    private static Path temporary(Path folder) {
        return folder.resolve(".wayfare-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
    }

    /** Removes what a process left behind when it was killed in the middle of a write. */
    private static void sweep(Path folder) throws IOException {
        try (var leftovers = Files.newDirectoryStream(folder, ".wayfare-*.tmp")) {
            for (Path leftover : leftovers) {
                Matcher name = TEMPORARY.matcher(String.valueOf(leftover.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    discard(leftover);
                }
            }
        }
    }

    private static void discard(Path temporary) {
        try {
            Files.deleteIfExists(temporary);
        } catch (IOException e) {
            LOG.debug("Cannot delete {}", temporary, e);
        }
    }

    /** Makes the rename itself survive a power cut. Windows cannot open a folder for this. */
    private static void sync(Path folder) {
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        } catch (IOException e) {
            LOG.debug("Cannot sync {}", folder, e);
        }
    }
}
