package dev.wayfare.core.store;

import dev.wayfare.api.Store;
import dev.wayfare.core.save.AtomicFile;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.FileTrouble;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The {@link Store} of a home folder, which several processes may share. */
public final class FolderStore implements Store {
    private final Path home;

    public FolderStore(Path home) {
        this.home = home.toAbsolutePath().normalize();
    }

    @Override
    public Map<String, Instant> list() {
        Map<String, Instant> listed = new HashMap<>();
        for (Path folder : children(home.resolve("saves"))) {
            for (Path file : children(folder)) {
                try {
                    listed.put(
                            "saves/" + folder.getFileName() + "/" + file.getFileName(),
                            Files.getLastModifiedTime(file).toInstant());
                } catch (IOException gone) {
                    LoggerFactory.getLogger(FolderStore.class)
                            .debug("Another game has just renamed or deleted {}", file, gone);
                }
            }
        }
        return listed;
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.toList();
        } catch (IOException e) {
            throw FileTrouble.of(folder.toString(), "unlistable", "why", FileTrouble.why(e));
        }
    }

    @Override
    public Optional<byte[]> read(String name) {
        return Optional.of(path(name)).filter(Files::exists).map(Document.SAVE::bytes);
    }

    @Override
    public void write(String name, byte[] bytes) {
        AtomicFile.write(path(name), bytes);
    }

    @Override
    public void delete(String name) {
        try {
            Files.deleteIfExists(path(name));
            Files.deleteIfExists(AtomicFile.backupOf(path(name)));
        } catch (IOException e) {
            throw FileTrouble.of(locate(name), "undeletable", "why", FileTrouble.why(e));
        }
    }

    @Override
    public <T> T locked(Supplier<T> work) {
        // A file lock belongs to the whole process, so its threads must take turns by themselves.
        synchronized (FolderStore.class) {
            try {
                Files.createDirectories(home);
                try (FileChannel channel =
                        FileChannel.open(home.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    channel.lock();
                    return work.get();
                }
            } catch (IOException e) {
                throw FileTrouble.of(home.toString(), "unlockable", "why", FileTrouble.why(e));
            }
        }
    }

    @Override
    public String locate(String name) {
        return path(name).toString();
    }

    private Path path(String name) {
        Path path = home.resolve(name).normalize();
        if (!path.startsWith(home)) {
            throw FileTrouble.of(name, "outside");
        }
        return path;
    }
}
