package dev.wayfare.plugins.export;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A hidden folder in which a desktop export is built, and which takes the place of the earlier one only when whole. */
final class Staging implements AutoCloseable {
    /** It is the players', and stays as it is. */
    static final String MODS = "mods";

    private static final String LISTING = "exported-desktop.txt";

    private record Move(Path from, Path to) {}

    private final Path target;
    private final Path work;
    private final boolean created;

    private Staging(Path target) {
        this.target = target;
        work = target.resolve(".exporting");
        created = !Files.exists(target);
    }

    /** Throws a {@link ProblemException} if the folder holds anything but an earlier export, mods and hidden files. */
    static Staging in(Path target) throws IOException {
        if (Output.isZip(target)) {
            throw refusal(
                    target,
                    "a desktop export is a folder. Give one, and pack it with a tool that keeps the launcher executable");
        } else if (Files.exists(target) && !Files.isDirectory(target)) {
            throw refusal(target, "this is a file, not a folder. Give another");
        }
        Optional<String> stranger = Files.exists(target) ? stranger(target.toRealPath()) : Optional.empty();
        if (stranger.isPresent()) {
            throw refusal(
                    target,
                    "this holds " + stranger.get() + ", which is no part of an earlier desktop export. "
                            + "Move that away, or give another folder");
        }
        Staging staging = new Staging(target.toAbsolutePath());
        delete(staging.work);
        Files.createDirectories(staging.fresh());
        Files.createDirectories(staging.scratch());
        return staging;
    }

    private static ProblemException refusal(Path target, String why) {
        return new ProblemException(Problem.error(null, target.toString(), why));
    }

    private static Optional<String> stranger(Path target) throws IOException {
        if (!Files.isRegularFile(target.resolve(LISTING))) {
            return names(target).stream().findFirst();
        }
        Set<String> listed = Set.copyOf(Files.readAllLines(target.resolve(LISTING)));
        return contents(target).stream()
                .filter(path ->
                        !listed.contains(path) && !path.matches("(?is)(.*/)?(\\.DS_Store|Thumbs\\.db|desktop\\.ini)"))
                .findFirst();
    }

    /** Where the new export is written. */
    Path fresh() {
        return work.resolve("new");
    }

    /** For what is made on the way. */
    Path scratch() {
        return work.resolve("scratch");
    }

    /** Swaps the two exports. If a part cannot be moved, as while Windows runs it, all go back. */
    void commit() throws IOException {
        Files.write(fresh().resolve(LISTING), contents(fresh()));
        Path old = Files.createDirectory(work.resolve("old"));
        // The listing leaves last and comes first, so that a swap which is cut short leaves an export to replace.
        List<Move> moves = Stream.of(
                        parts(target).stream().map(name -> new Move(target.resolve(name), old.resolve(name))),
                        Stream.of(new Move(target.resolve(LISTING), old.resolve(LISTING)))
                                .filter(move -> Files.exists(move.from())),
                        Stream.concat(Stream.of(LISTING), parts(fresh()).stream())
                                .map(this::arrival),
                        Stream.of(arrival(MODS)).filter(move -> !Files.exists(move.to(), NOFOLLOW_LINKS)))
                .flatMap(some -> some)
                .toList();
        Deque<Move> done = new ArrayDeque<>();
        try {
            for (Move move : moves) {
                Files.move(move.from(), move.to());
                done.push(move);
            }
        } catch (IOException e) {
            for (Move move : done) {
                Files.move(move.to(), move.from());
            }
            throw e;
        }
    }

    private Move arrival(String name) {
        return new Move(fresh().resolve(name), target.resolve(name));
    }

    @Override
    public void close() throws IOException {
        delete(work);
        if (created && names(target).isEmpty()) {
            Files.delete(target);
        }
    }

    /** What a folder holds, but for what is hidden. */
    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> !name.startsWith("."))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> parts(Path export) throws IOException {
        return names(export).stream()
                .filter(name -> !name.equals(MODS) && !name.equals(LISTING))
                .toList();
    }

    /** The path of every file and folder in an export's parts. */
    private static List<String> contents(Path export) throws IOException {
        Stream.Builder<String> paths = Stream.builder();
        for (String part : parts(export)) {
            try (Stream<Path> files = Files.walk(export.resolve(part))) {
                files.forEach(
                        file -> paths.add(export.relativize(file).toString().replace(File.separatorChar, '/')));
            }
        }
        return paths.build().sorted().toList();
    }

    private static void delete(Path folder) throws IOException {
        if (!Files.exists(folder, NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                // Windows deletes nothing that is read-only, as a launcher is.
                if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
                    file.toFile().setWritable(true);
                }
                Files.delete(file);
            }
        }
    }
}
