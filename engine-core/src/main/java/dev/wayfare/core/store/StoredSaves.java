package dev.wayfare.core.store;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Engine;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Session;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.FileTrouble;
import dev.wayfare.core.save.Line;
import dev.wayfare.core.save.SaveFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@link Saves} in a store: {@code saves/SETTING/auto-ID.json} and {@code slot-NAME.json}. */
public final class StoredSaves implements Saves {

    private static final Pattern SLOT =
            Pattern.compile("saves/([^/]+)/(auto|slot)-((?:[\\w.+-]|%[0-9A-F]{2})++)(?<=\\.json)");

    private static final Pattern ASIDE =
            Pattern.compile("saves/((?:[\\w.-]|%[0-9A-F]{2})++)/" + ProfileFile.ASIDE + "[\\w-]+\\.json");

    /** Of a setting's games that are over, only so many autosaves are kept. One that can go on is never deleted unasked. */
    private static final int FINISHED_KEPT = 5;

    final GameSource games;

    /** Whether its games' replays can tell the first step that differs, which costs many times what a step does. */
    final boolean checked;

    private final Store store;

    public StoredSaves(Store store, boolean checked, GameSource games) {
        this.store = store;
        this.checked = checked;
        this.games = games;
    }

    @Override
    public Store store() {
        return store;
    }

    byte[] bytes(String file) {
        return store.read(file).orElseThrow(() -> FileTrouble.of(store.locate(file), "gone"));
    }

    SaveFile read(Document kind, String file) {
        return kind.decode(bytes(file), store.locate(file), SaveFile.class);
    }

    @Override
    public List<Slot> list() {
        return listings().stream().map(Listing::slot).toList();
    }

    @Override
    public List<Listing> listings() {
        return list("saves/");
    }

    private List<Listing> list(String prefix) {
        return store.list().entrySet().stream()
                .filter(file -> file.getKey().startsWith(prefix))
                .flatMap(file -> slot(file.getKey(), file.getValue()).stream())
                .sorted(Comparator.comparing(
                        Listing::slot,
                        Comparator.comparing(Slot::saved).reversed().thenComparing(Slot::file)))
                .toList();
    }

    private Optional<Listing> slot(String file, Instant saved) {
        Matcher parts = SLOT.matcher(file);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String name = FileNames.decode(parts.group(3).replaceFirst("\\.json$", ""));
        boolean auto = parts.group(2).equals("auto");
        try {
            SaveFile save = read(Document.SAVE, file);
            SaveFile.Label label =
                    requireNonNullElse(save.label(), new SaveFile.Label(saved.toEpochMilli(), null, null, false));
            String whole = label.name() != null
                            && FileNames.marked(save.setting(), label.name()).equals(file)
                    ? label.name()
                    : name;
            return Optional.of(new Listing(
                    new Slot(
                            save.setting(),
                            whole,
                            auto,
                            file,
                            Instant.ofEpochMilli(label.saved()),
                            save.stamp(),
                            save.isOver(),
                            null,
                            false),
                    save.seed(),
                    null));
        } catch (ProblemException e) {
            Optional<String> backedUp = settingOfBackup(file);
            return Optional.of(new Listing(
                    new Slot(
                            backedUp.orElse(parts.group(1)),
                            name,
                            auto,
                            file,
                            saved,
                            null,
                            false,
                            e.problems().get(0),
                            backedUp.isPresent()),
                    null,
                    FileTrouble.why(e)));
        }
    }

    private Optional<String> settingOfBackup(String file) {
        try {
            return Optional.of(read(Document.SAVE, file + FileNames.BACKUP).setting());
        } catch (ProblemException unreadable) {
            return Optional.empty();
        }
    }

    @Override
    public Session start(Engine given, long seed) {
        LoadedEngine engine = games.engine((LoadedEngine) given);
        List<Text> notices = new ArrayList<>();
        Profile stored = new ProfileFile(this, engine).read(notices);

        LiveGame game = games.start(engine, seed, stored);
        return new AutosavedSession(this, game, stored, notices, FileNames.newId(), null);
    }

    @Override
    public Session resume(Engine engine, Slot slot) {
        String file = slot.file() + (slot.backup() ? FileNames.BACKUP : "");
        byte[] bytes = bytes(file);
        return resume(
                engine,
                Document.SAVE.decode(bytes, store.locate(file), SaveFile.class),
                store.locate(file),
                slot.name(),
                bytes,
                false);
    }

    @Override
    public Session resume(Engine engine, Path file) {
        // The bytes are read first. If the file changes in between, the game then forks instead of writing over it.
        byte[] bytes = Document.SAVE.bytes(file);
        String id = String.valueOf(file.getFileName()).replaceAll("^auto-|\\.json$", "");
        return resume(engine, Document.SAVE.read(file, SaveFile.class), file.toString(), id, bytes, true);
    }

    /** The game goes on in the autosave of that id only if that is where it came from. */
    private Session resume(Engine engine, SaveFile save, String from, String id, byte[] bytes, boolean anywhere) {
        LiveGame game = games.engine((LoadedEngine) engine).restore(save, from);

        String autosave = store.locate(FileNames.autosave(engine.setting().id(), id));
        boolean own = from.equals(autosave)
                || Path.of(from).toAbsolutePath().normalize().toString().equals(autosave);
        List<Text> notices = new ArrayList<>(game.notices());
        if (save.label() == null ? anywhere && !own : save.label().imported()) {
            // What was earned in another home has never been stored here.
            try {
                new ProfileFile(this, game.engine()).write(null, game.profile(), notices);
            } catch (ProblemException e) {
                notices.add(e.text());
            }
        }
        return new AutosavedSession(
                this, game, game.profile(), notices, own ? id : FileNames.newId(), own ? bytes : null);
    }

    @Override
    public Slot importSave(InputStream in, String name) throws IOException {
        return importSave(in.readNBytes(store.largest() + 1), name);
    }

    @Override
    public Slot importLine(String line) {
        return importSave(Line.read(line, store.largest() + 1), "the line");
    }

    private Slot importSave(byte[] bytes, String name) {
        if (bytes.length > store.largest()) {
            throw FileTrouble.of(name, "large", "limit", store.largest() >> 20);
        }
        SaveFile save = Document.SAVE.decode(bytes, name, SaveFile.class);
        String setting = save.setting();
        if (!Descriptor.isId(setting)) {
            throw FileTrouble.of(name, "no-setting");
        }
        String file = FileNames.autosave(setting, FileNames.newId());
        store.write(
                file,
                Document.SAVE.encode(
                        save.with(new SaveFile.Label(System.currentTimeMillis(), save.stamp(), null, true))));
        return slot(file, Instant.now()).orElseThrow().slot();
    }

    @Override
    public void delete(Slot slot) {
        store.delete(slot.file());
    }

    /** Deletes the older autosaves of a setting's finished games. */
    void tidy(String setting, List<Text> notices) {
        try {
            list(FileNames.autosave(setting, "").replace(".json", "")).stream()
                    .map(Listing::slot)
                    .filter(Slot::over)
                    .skip(FINISHED_KEPT)
                    .forEach(this::delete);
        } catch (ProblemException e) {
            notices.add(e.text());
        }
    }

    @Override
    public List<Aside> asides() {
        List<Aside> asides = new ArrayList<>();
        store.list().forEach((file, saved) -> {
            Matcher name = ASIDE.matcher(file);
            if (name.matches()) {
                asides.add(new Aside(FileNames.decode(name.group(1)), file, saved));
            }
        });
        asides.sort(Comparator.comparing(Aside::saved).reversed().thenComparing(Aside::file));
        return asides;
    }

    @Override
    public void mergeBack(Engine engine, Aside copy) {
        if (new ProfileFile(this, games.engine((LoadedEngine) engine))
                .take(bytes(copy.file()), store.locate(copy.file()), null)) {
            store.delete(copy.file());
        }
    }

    @Override
    public void mergeProfile(Engine engine, byte[] other, byte @Nullable [] ancestor) {
        ProfileFile profile = new ProfileFile(this, games.engine((LoadedEngine) engine));
        if (!profile.take(other, "the other profile", ancestor)) {
            profile.setAside(other);
        }
    }

    /** The saves in which any of these mods played. */
    public List<Slot> using(Set<String> mods) {
        return list().stream()
                .filter(slot -> slot.damage() == null
                        && read(Document.SAVE, slot.file()).mods().stream().anyMatch(mod -> mods.contains(mod.id())))
                .toList();
    }
}
