package dev.wayfare.core.store;

import dev.wayfare.api.Store;
import dev.wayfare.core.mods.Failures;
import dev.wayfare.core.save.AtomicFile;
import dev.wayfare.core.save.Document;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@link Store} of a home folder, which several processes may share. */
public final class FolderStore implements Store {
    private final Path home;

    public FolderStore(Path home) {
        this.home = home.toAbsolutePath().normalize();
    }

    @Override
    public Map<String, Instant> list() {
        Path saves = home.resolve("saves");
        if (!Files.isDirectory(saves)) {
            return Map.of();
        }
        try (Stream<Path> files = Files.walk(saves, 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(saves::relativize)
                    .filter(file -> file.getNameCount() == 2)
                    .collect(Collectors.toMap(
                            file -> "saves/" + file.getName(0) + "/" + file.getName(1),
                            file -> Instant.ofEpochMilli(
                                    saves.resolve(file).toFile().lastModified())));
        } catch (IOException | UncheckedIOException e) {
            throw Document.refusal(saves.toString(), "cannot read this folder: " + Failures.of(e));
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
            throw Document.refusal(locate(name), "cannot delete this file: " + Failures.of(e));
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
                throw Document.refusal(home.toString(), "cannot write in this folder: " + Failures.of(e));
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
            throw Document.refusal(name, "this is not within the home folder");
        }
        return path;
    }
}
