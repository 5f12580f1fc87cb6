package dev.wayfare.plugins.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The files of an export, which go into a folder or a zip once they are all there. */
final class Output {
    /** Lists what an export wrote into a folder, so that the next can take it away and leave all else. */
    private static final String LISTING = "exported-files.txt";

    private final NavigableMap<String, byte[]> files = new TreeMap<>();

    void add(String path, byte[] bytes) {
        files.put(path, bytes);
    }

    void add(String path, String text) {
        add(path, text.getBytes(UTF_8));
    }

    Map<String, byte[]> files() {
        return Collections.unmodifiableMap(files);
    }

    /** Throws a {@link ProblemException} if the folder holds anything but an earlier export, or hidden files such as Git's. */
    static void check(Path target) throws IOException {
        if (isZip(target) || !Files.exists(target) || Files.exists(target.resolve(LISTING))) {
            return;
        }
        try (Stream<Path> there = Files.isDirectory(target) ? Files.list(target) : Stream.of(target)) {
            if (there.anyMatch(file -> !String.valueOf(file.getFileName()).startsWith("."))) {
                throw new ProblemException(Problem.error(
                        null,
                        target.toString(),
                        "this is neither an empty folder nor an earlier export. Give another"));
            }
        }
    }

    static boolean isZip(Path target) {
        return target.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(target);
    }

    void writeTo(Path target) throws IOException {
        if (isZip(target)) {
            Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
            Files.write(target, zip(files));
            return;
        }
        Path listing = Files.createDirectories(target).resolve(LISTING);
        for (String old : Files.exists(listing) ? Files.readAllLines(listing) : List.<String>of()) {
            if (!old.isBlank()
                    && !files.containsKey(old)
                    && target.resolve(old).normalize().startsWith(target.normalize())) {
                Files.deleteIfExists(target.resolve(old));
            }
        }
        Files.write(listing, files.keySet());
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(requireNonNull(target.resolve(file.getKey()).getParent()));
            Files.write(target.resolve(file.getKey()), file.getValue());
        }
    }

    /** The same files always give the same bytes. */
    static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
