package dev.wayfare.browser.standins;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Collections, files and the memory. */
@For("java.util.Collections")
public final class Containers {
    private Containers() {}

    public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return new ReadOnlyMap<>(new TreeMap<>());
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, V> map) {
        return new ReadOnlyMap<>(map);
    }

    @For("java.util.zip.ZipFile")
    public static Stream<? extends ZipEntry> stream(@For.Self ZipFile zip) {
        return Collections.list(zip.entries()).stream();
    }

    @For("java.nio.file.Files")
    public static Path createDirectories(Path folder, FileAttribute<?>... attributes) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        createDirectories(requireNonNull(folder.toAbsolutePath().getParent()));
        return Files.createDirectory(folder);
    }

    @For("java.lang.Runtime")
    public static long maxMemory(@For.Self Runtime runtime) {
        return 1L << 31;
    }
}
