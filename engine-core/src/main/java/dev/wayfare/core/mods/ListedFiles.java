package dev.wayfare.core.mods;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The files of a mod, where all their paths are known beforehand. */
public record ListedFiles(NavigableMap<String, ModFiles.File> files) implements ModFiles {
    /** Those of a mod that has none. */
    public static final ModFiles NONE = new ListedFiles(Collections.emptyNavigableMap());

    /** A file that is only in memory. */
    record Held(String text) implements File {
        @Override
        public long size() {
            return text.getBytes(UTF_8).length;
        }

        @Override
        public byte[] read(int most) {
            return Arrays.copyOf(text.getBytes(UTF_8), (int) Math.min(most, size()));
        }
    }

    private record Entry(ZipFile zip, ZipEntry entry) implements File {
        @Override
        public long size() {
            return entry.getSize();
        }

        @Override
        public byte[] read(int most) throws IOException {
            try (InputStream in = zip.getInputStream(entry)) {
                return in.readNBytes(most);
            }
        }
    }

    /** The files of a zip, whichever slashes it has, and whether or not its paths start with {@code ./}. */
    public static ListedFiles of(ZipFile zip) {
        NavigableMap<String, File> files = new TreeMap<>();
        zip.stream().forEach(entry -> {
            String path = entry.getName().replace('\\', '/').replaceFirst("^(\\.?/)+", "");
            if (!path.endsWith("/")
                    && !path.isEmpty()
                    && Arrays.stream(path.split("/")).noneMatch(ModFiles::isLitter)) {
                files.put(path, new Entry(zip, entry));
            }
        });
        return new ListedFiles(files);
    }

    @Override
    public Map<String, File> under(String folder) {
        Map<String, File> under = new TreeMap<>();
        files.forEach((path, file) -> {
            if (top(path).equalsIgnoreCase(folder)) {
                under.put(folder + path.substring(folder.length()), file);
            }
        });
        return under;
    }

    @Override
    public List<String> topNames() {
        return files.keySet().stream().map(ListedFiles::top).distinct().toList();
    }

    @Override
    public Map<String, ModFiles> folders() {
        Map<String, NavigableMap<String, File>> folders = new TreeMap<>();
        files.forEach((path, file) -> {
            if (path.contains("/")) {
                folders.computeIfAbsent(top(path), name -> new TreeMap<>())
                        .put(path.substring(path.indexOf('/') + 1), file);
            }
        });
        Map<String, ModFiles> listed = new TreeMap<>();
        folders.forEach((name, within) -> listed.put(name, new ListedFiles(within)));
        return listed;
    }

    @Override
    public Optional<File> file(String path) {
        return Optional.ofNullable(files.get(path));
    }

    private static String top(String path) {
        return path.split("/", 2)[0];
    }
}
