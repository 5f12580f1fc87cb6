package dev.wayfare.core.save;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Replaces a file all at once and durably, and keeps what it held before. A crash leaves the old bytes or the new. */
public final class AtomicFile {
    private static final Logger LOG = LoggerFactory.getLogger(AtomicFile.class);
    private static final Pattern TEMPORARY = Pattern.compile("\\.wayfare-(\\d{1,18})-[-0-9a-f]+\\.tmp");

    private static final int LONGEST_WAIT_MILLIS = 512;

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
                    rename(old, backupOf(target));
                }
                rename(fresh, target);
            } finally {
                discard(fresh);
                discard(old);
            }
            sync(folder);
        } catch (IOException e) {
            throw FileTrouble.of(file.toString(), "unwritable", "why", FileTrouble.why(e));
        }
    }

    /** Windows refuses a rename for as long as another program, such as a virus scanner, is reading the target. */
    private static void rename(Path from, Path to) throws IOException {
        for (int wait = 1; ; wait *= 2) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (wait > LONGEST_WAIT_MILLIS) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(wait));
            }
        }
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
