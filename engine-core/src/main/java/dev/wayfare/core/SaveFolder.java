package dev.wayfare.core;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Engine;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.mods.Failures;
import dev.wayfare.core.save.AtomicFile;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.Line;
import dev.wayfare.core.save.SaveFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link Saves} of a home folder: {@code saves/SETTING/auto-ID.json} and {@code slot-NAME.json}. */
final class SaveFolder implements Saves {
    private static final Pattern SLOT = Pattern.compile("(auto|slot)-((?:[\\w.+-]|%[0-9A-F]{2})++)(?<=\\.json)");
    private static final int LONGEST_NAME = 200;

    /** Of games that are over, only so many autosaves are kept. One that can go on is never deleted unasked. */
    private static final int FINISHED_KEPT = 5;

    /** Set if the games here are being developed. */
    final @Nullable Workshop workshop;

    private final Path home;

    SaveFolder(Path home, @Nullable Workshop workshop) {
        this.workshop = workshop;
        this.home = home.toAbsolutePath().normalize();
    }

    /** A name as part of a file's name on any system. */
    private static String encode(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("*", "%2A");
    }

    Path folder(String kind, String setting) {
        return home.resolve(kind).resolve(encode(setting));
    }

    Path autosave(String setting, String id) {
        return folder("saves", setting).resolve("auto-" + encode(id) + ".json");
    }

    Path named(String setting, String name) {
        String encoded = encode(name.strip());
        if (encoded.isEmpty() || encoded.length() > LONGEST_NAME) {
            throw Document.refusal(
                    null, encoded.isEmpty() ? "a save needs a name" : "that name is too long for a save");
        }
        return folder("saves", setting).resolve("slot-" + encoded + ".json");
    }

    static String newId() {
        return UUID.randomUUID().toString().substring(24);
    }

    /** Runs a read and a write that no other thread or process may come between. */
    <T> T locked(Supplier<T> work) {
        Path lock = home.resolve(".lock");
        // A file lock belongs to the whole process, so its threads must take turns by themselves.
        synchronized (SaveFolder.class) {
            try {
                Files.createDirectories(home);
                try (FileChannel channel =
                        FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    channel.lock();
                    return work.get();
                }
            } catch (IOException e) {
                throw Document.refusal(home.toString(), "cannot write in this folder: " + Failures.of(e));
            }
        }
    }

    @Override
    public List<Slot> list() {
        Path saves = home.resolve("saves");
        if (!Files.isDirectory(saves)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(saves, 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> saves.relativize(file).getNameCount() == 2)
                    .flatMap(file -> slot(file).stream())
                    .sorted(Comparator.comparing(Slot::saved).reversed())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw Document.refusal(saves.toString(), "cannot read this folder: " + Failures.of(e));
        }
    }

    private Optional<Slot> slot(Path file) {
        Matcher parts = SLOT.matcher(String.valueOf(file.getFileName()));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String name = URLDecoder.decode(parts.group(2).replaceFirst("\\.json$", ""), StandardCharsets.UTF_8);
        boolean auto = parts.group(1).equals("auto");
        Instant saved = Instant.ofEpochMilli(file.toFile().lastModified());
        try {
            SaveFile save = Document.SAVE.decode(Document.SAVE.bytes(file), file.toString(), SaveFile.class);
            Text stamp = save.log().isEmpty()
                    ? null
                    : save.log().get(save.log().size() - 1).stamp();
            return Optional.of(new Slot(save.setting(), name, auto, file, saved, stamp, save.isOver(), null, null));
        } catch (ProblemException e) {
            Path backup = Document.SAVE.backup(file, SaveFile.class).orElse(null);
            String setting = backup != null
                    ? Document.settingOf(backup)
                    : String.valueOf(requireNonNull(file.getParent()).getFileName());
            return Optional.of(new Slot(
                    setting, name, auto, file, saved, null, false, e.problems().get(0), backup));
        }
    }

    @Override
    public Session start(Engine given, long seed) {
        LoadedEngine engine = latest(given);
        ProfileFile profile = new ProfileFile(this, engine);
        List<Text> notices = new ArrayList<>();
        Profile stored = profile.read(notices);
        try {
            list().stream()
                    .filter(slot -> slot.auto() && slot.over())
                    .skip(FINISHED_KEPT)
                    .forEach(this::delete);
        } catch (ProblemException e) {
            notices.add(Text.verbatim(String.valueOf(e.getMessage())));
        }
        LiveGame game = workshop == null ? engine.newGame(seed, stored) : new History().start(engine, seed, stored);
        return new KeptGame(this, game, stored, notices, newId(), null);
    }

    private LoadedEngine latest(Engine engine) {
        return workshop == null
                ? (LoadedEngine) engine
                : workshop.latest((LoadedEngine) engine).engine();
    }

    @Override
    public Session resume(Engine engine, Path file) {
        byte[] bytes = Document.SAVE.bytes(file);
        LiveGame game = latest(engine).restore(Document.SAVE.read(file, SaveFile.class), file.toString());
        game.history = workshop == null ? null : new History();
        Path whole = file.toAbsolutePath().normalize();
        Optional<String> id = slot(whole)
                .map(Slot::name)
                .filter(name -> autosave(engine.setting().id(), name).equals(whole));
        return new KeptGame(
                this,
                game,
                game.profile(),
                game.notices(),
                id.orElseGet(SaveFolder::newId),
                id.isPresent() ? bytes : null);
    }

    @Override
    public Slot importSave(InputStream in, String name) throws IOException {
        return importSave(Document.bytes(in), name);
    }

    @Override
    public Slot importLine(String line) {
        return importSave(Line.read(line), "the line");
    }

    private Slot importSave(byte[] bytes, String name) {
        String setting = Document.SAVE.decode(bytes, name, SaveFile.class).setting();
        if (!Descriptor.isId(setting)) {
            throw Document.refusal(name, "this save is damaged: it names no setting");
        }
        Path file = autosave(setting, newId());
        AtomicFile.write(file, bytes);
        return slot(file).orElseThrow();
    }

    @Override
    public void delete(Slot slot) {
        try {
            Files.deleteIfExists(slot.file());
            Files.deleteIfExists(AtomicFile.backupOf(slot.file()));
        } catch (IOException e) {
            throw Document.refusal(slot.file().toString(), "cannot delete this file: " + Failures.of(e));
        }
    }
}
