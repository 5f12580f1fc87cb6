package dev.wayfare.gdx;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.ProblemException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** The host's own file: a zip with the achievements and, beside them, the engine's save. */
record SaveFile(Path path) {
    private static final String ACHIEVEMENTS = "achievements.txt";
    private static final String GAME = "game.json";

    record Contents(Game game, Set<Achievement> earned) {}

    /** Reads the file, if there is one. The message of what it throws is for the player. */
    Optional<Contents> read(Engine engine) throws IOException {
        if (Files.notExists(path)) {
            return Optional.empty();
        }
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(path))) {
            Set<Achievement> earned = EnumSet.noneOf(Achievement.class);
            new String(next(zip, ACHIEVEMENTS), UTF_8)
                    .lines()
                    .map(Achievement::valueOf)
                    .forEach(earned::add);
            return Optional.of(new Contents(engine.load(new ByteArrayInputStream(next(zip, GAME))), earned));
        } catch (IOException | ProblemException | IllegalArgumentException e) {
            throw new IOException(
                    "The saved game in %s is damaged or cannot be read (%s).\nIt has not been changed. Move it away to start a new game."
                            .formatted(path, e.getMessage()),
                    e);
        }
    }

    /** Reads an entry to its end, which is where its checksum is tested. */
    private static byte[] next(ZipInputStream zip, String name) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null || !entry.getName().equals(name)) {
            throw new IOException("it has no " + name);
        }
        return zip.readAllBytes();
    }

    /** Replaces the file all at once, so that a crash leaves either the old one or the new. */
    void write(Contents contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(ACHIEVEMENTS));
            for (Achievement achievement : contents.earned()) {
                zip.write((achievement.name() + "\n").getBytes(UTF_8));
            }
            zip.putNextEntry(new ZipEntry(GAME));
            contents.game().save(zip);
        }
        Path draft = path.resolveSibling(path.getFileName() + ".new");
        Files.write(
                draft,
                bytes.toByteArray(),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE,
                StandardOpenOption.SYNC);
        Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    }
}
