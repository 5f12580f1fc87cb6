package dev.wayfare.browser;

import static java.util.Objects.requireNonNull;

import dev.wayfare.core.mods.ListedFiles;
import dev.wayfare.core.mods.ModFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The mods that came with the page. Each is an empty archive in the page's file system, so that it is found as on a JVM, and
 * its files come from the host.
 */
public final class Shipped {
    static final Path PLUGINS = Path.of("/plugins");
    static final Path MODS = Path.of("/mods");

    private record Entry(Host host, String name) implements ModFiles.File {
        @Override
        public long size() {
            return host.readShipped(name).length;
        }

        @Override
        public byte[] read(int most) {
            byte[] bytes = host.readShipped(name);
            return bytes.length > most ? Arrays.copyOf(bytes, most) : bytes;
        }
    }

    private static final Map<String, NavigableMap<String, ModFiles.File>> ARCHIVES = new TreeMap<>();

    private Shipped() {}

    static void mount(Host host) throws IOException {
        for (String name : host.shipped()) {
            int end = name.indexOf('/', name.indexOf('/') + 1);
            ARCHIVES.computeIfAbsent("/" + name.substring(0, end), archive -> new TreeMap<>())
                    .put(name.substring(end + 1), new Entry(host, name));
        }
        Files.createDirectories(PLUGINS);
        Files.createDirectories(MODS);
        for (String archive : ARCHIVES.keySet()) {
            Files.createDirectories(requireNonNull(Path.of(archive).getParent()));
            Files.write(Path.of(archive), new byte[0]);
        }
    }

    public static Optional<ModFiles> files(String archive) {
        return Optional.ofNullable(ARCHIVES.get(archive)).map(ListedFiles::new);
    }

    public static byte[] read(String archive, String path) {
        try {
            return files(archive)
                    .flatMap(files -> files.file(path))
                    .orElseThrow()
                    .read(Integer.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
