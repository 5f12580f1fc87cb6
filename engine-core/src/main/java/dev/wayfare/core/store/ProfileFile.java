package dev.wayfare.core.store;

import dev.wayfare.api.Data;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Text;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.Restoration;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.save.Snapshot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player's profile for one setting. Games add only what they changed, so that two at once lose nothing to each other. */
final class ProfileFile {
    private final StoredSaves saves;
    private final LoadedEngine engine;

    /** The file to write, what it stands for, and whether writing it would drop something. */
    private record Stored(String file, World world, boolean lossy) {}

    ProfileFile(StoredSaves saves, LoadedEngine engine) {
        this.saves = saves;
        this.engine = engine;
    }

    Profile read(List<Text> notices) {
        return Snapshot.profile(open(notices).world());
    }

    /** The highest number is the one in use. If it cannot be read it is left alone, and the next starts from its backup. */
    private Stored open(List<Text> notices) {
        int number = 1;
        while (exists(numbered(number + 1))) {
            number++;
        }
        String file = numbered(number);
        if (number > 1) {
            notices.add(Text.of(
                    "engine.kept.profile-earlier",
                    "file",
                    saves.store().locate(file),
                    "earlier",
                    saves.store().locate(numbered(number - 1))));
        }
        if (!exists(file)) {
            return new Stored(file, engine.emptyWorld(), false);
        }
        try {
            return restore(file, file, notices);
        } catch (ProblemException e) {
            notices.add(Text.of("engine.kept.profile-unread", "why", String.valueOf(e.getMessage())));
        }
        try {
            return restore(file + FileNames.BACKUP, numbered(number + 1), notices);
        } catch (ProblemException none) {
            notices.add(Text.of("engine.kept.no-backup"));
            return new Stored(numbered(number + 1), engine.emptyWorld(), false);
        }
    }

    private Stored restore(String from, String to, List<Text> notices) {
        Restoration restored = engine.restoration(
                saves.read(Document.PROFILE, from), saves.store().locate(from));
        notices.addAll(restored.losses);
        return new Stored(to, restored.world, from.equals(to) && !restored.losses.isEmpty());
    }

    private boolean exists(String file) {
        return saves.store().list().containsKey(file);
    }

    private String numbered(int number) {
        return path(number == 1 ? "profile" : "profile-" + number);
    }

    private String path(String name) {
        return FileNames.file("saves", engine.setting().id(), name);
    }

    /** Stores what a game has changed from {@code before} to {@code now}. Call it under the store's lock. */
    void write(Profile before, Profile now, List<Text> notices) {
        Stored stored = open(new ArrayList<>());
        Profile theirs = Snapshot.profile(stored.world());
        Set<String> clashes = new TreeSet<>();
        Profile merged = new Profile(
                merge(before.stats(), now.stats(), theirs.stats(), clashes),
                merge(before.slices(), now.slices(), theirs.slices(), clashes));
        if ((stored.lossy() || !clashes.isEmpty()) && exists(stored.file())) {
            String copy = path("profile-before-" + FileNames.newId());
            saves.store().write(copy, saves.bytes(stored.file()));
            notices.add(
                    clashes.isEmpty()
                            ? Text.of(
                                    "engine.kept.profile-copied",
                                    "file",
                                    saves.store().locate(copy))
                            : Text.of(
                                    "engine.kept.profile-clash",
                                    "parts",
                                    String.join(", ", clashes),
                                    "file",
                                    saves.store().locate(copy)));
        }
        World world = engine.emptyWorld();
        world.dormant = stored.world().dormant;
        Snapshot.restore(world, merged, true);
        saves.store().write(stored.file(), Document.PROFILE.encode(SaveFile.profileOf(world, engine.savedMods())));
    }

    private static Data merge(Data before, Data ours, Data theirs, Set<String> clashes) {
        Map<String, @Nullable Object> merged = new HashMap<>();
        theirs.forEach(merged::put);
        Stream.concat(before.names().stream(), ours.names().stream())
                .filter(name -> !Objects.equals(before.get(name), ours.get(name)))
                .forEach(name -> {
                    if (!Objects.equals(theirs.get(name), before.get(name))) {
                        clashes.add(name);
                    }
                    merged.put(name, ours.get(name));
                });
        return Data.of(merged);
    }
}
