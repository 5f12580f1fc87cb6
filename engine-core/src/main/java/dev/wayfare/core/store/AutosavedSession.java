package dev.wayfare.core.store;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.SaveFile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Session} of a game. Each has an autosave of its own, and never writes over one that it did not write. */
public final class AutosavedSession implements Session {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final StoredSaves saves;
    private final String setting;
    private final List<Text> notices;
    private final Session.@Nullable Console console;
    private LiveGame game;
    private String id;
    private Profile profile;

    /** What we last read from the autosave or wrote to it. */
    private byte @Nullable [] onDisk;

    private Map<String, Data> savedNotes;
    private long savedSteps;
    private long triedSteps;
    private long triedAt = System.nanoTime();
    private boolean failing;
    private boolean reported;
    private boolean tidied;

    AutosavedSession(
            StoredSaves saves,
            LiveGame game,
            Profile profile,
            List<Text> notices,
            String id,
            byte @Nullable [] onDisk) {
        this.saves = saves;
        this.game = game;
        this.profile = profile;
        this.notices = new ArrayList<>(notices);
        this.id = id;
        this.onDisk = onDisk;
        setting = game.engine().setting().id();
        savedNotes = game.noted();
        savedSteps = steps();
        triedSteps = savedSteps;
        record(game);
        console = saves.games.console(this).orElse(null);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public LiveGame game() {
        return game;
    }

    private void record(LiveGame recorded) {
        recorded.record(saves.checked);
    }

    private long steps() {
        return game.view().ticks() + game.inputs();
    }

    @Override
    public void autosave() {
        boolean stopped =
                game.status() != Game.Status.RUNNING || game.ticksPerSecond().isEmpty();
        boolean first = onDisk == null && !failing;
        if (((stopped || first) && steps() != triedSteps) || System.nanoTime() - triedAt >= INTERVAL_NANOS) {
            flush();
        }
        if (game.fault().isPresent() && !reported) {
            reported = true;
            String replay = FileNames.file("replays", setting, "fault-" + FileNames.newId());
            try {
                saves.store().write(replay, game.replay());
                notices.add(Text.of("engine.kept.replay", "file", saves.store().locate(replay)));
            } catch (ProblemException e) {
                notices.add(e.text());
            }
        }
    }

    @Override
    public boolean flush() {
        triedSteps = steps();
        triedAt = System.nanoTime();
        Map<String, Data> notes = game.noted();
        if (steps() == savedSteps && (onDisk == null || notes.equals(savedNotes))) {
            return true;
        }
        try {
            byte[] bytes = labelled(null);
            writeProfile();
            onDisk = saves.store().locked(() -> write(bytes));
            savedNotes = notes;
            savedSteps = steps();
            failing = false;
            if (game.status() == Game.Status.OVER && !tidied) {
                tidied = true;
                saves.tidy(setting, notices);
            }
        } catch (ProblemException e) {
            if (!failing) {
                notices.add(Text.of("engine.kept.unsaved", "why", e.text()));
            }
            failing = true;
        }
        return !failing;
    }

    @Override
    public boolean keep() {
        if (onDisk == null) {
            touch();
        }
        return flush();
    }

    /** Under a lock of its own, since a store may undo all that was written under one if the autosave then fails. */
    private void writeProfile() {
        Profile now = game.profile();
        if (!now.equals(profile)) {
            new ProfileFile(saves, game.engine()).write(profile, now, notices);
            profile = now;
        }
    }

    private byte[] write(byte[] bytes) {
        if (saves.store()
                .read(FileNames.autosave(setting, id))
                .filter(there -> !Arrays.equals(there, onDisk))
                .isPresent()) {
            id = FileNames.newId();
            notices.add(Text.of("engine.kept.forked"));
        }
        saves.store().write(FileNames.autosave(setting, id), bytes);
        return bytes;
    }

    @Override
    public boolean saveAs(String typed, boolean replace) {
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        return saves.store().locked(() -> {
            String file = FileNames.named(setting, name, saves.store().list().keySet());
            boolean free = replace || saves.store().read(file).isEmpty();
            if (free) {
                saves.store().write(file, labelled(name));
            }
            return free;
        });
    }

    private byte[] labelled(@Nullable String name) {
        return Document.SAVE.encode(
                game.snapshot().with(new SaveFile.Label(System.currentTimeMillis(), game.stamp(), name, false)));
    }

    @Override
    public void keepNote(String name, Supplier<Data> source) {
        game.notes.put(name, source);
    }

    @Override
    public Optional<Data> note(String name) {
        return Optional.ofNullable(game.notes.get(name)).map(Supplier::get);
    }

    @Override
    public void goOnWithout(String mod) {
        flush();
        replace(game.without(mod));
        notices.addAll(game.notices());
    }

    /** Goes on with another game in place of this one. */
    public void replace(LiveGame next) {
        next.interceptor = game.interceptor;
        next.notes.putAll(game.notes);
        record(next);
        game = next;
        profile = game.profile();
        reported = false;
        touch();
    }

    /** Notes a change that is no tick and no input. */
    public void touch() {
        savedSteps = -1;
        triedSteps = -1;
    }

    @Override
    public Optional<Session.Console> console() {
        return Optional.ofNullable(console);
    }

    @Override
    public List<Text> takeNotices() {
        List<Text> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }
}
