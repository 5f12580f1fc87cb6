package dev.wayfare.core;

import dev.wayfare.api.Data;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Text;
import dev.wayfare.core.save.AtomicFile;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.save.Snapshot;
import dev.wayfare.core.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private final SaveFolder saves;
    private final LoadedEngine engine;

    private record Stored(Path file, World world) {}

    ProfileFile(SaveFolder saves, LoadedEngine engine) {
        this.saves = saves;
        this.engine = engine;
    }

    Profile read(List<Text> notices) {
        return Snapshot.profile(open(notices).world());
    }

    /** A file that cannot be read is left alone. The next name takes over, starting from that file's backup. */
    private Stored open(List<Text> notices) {
        World fallback = engine.emptyWorld();
        for (int i = 1; ; i++) {
            Path file = path(i == 1 ? "profile.json" : "profile-" + i + ".json");
            if (!Files.exists(file)) {
                return new Stored(file, fallback);
            }
            try {
                return new Stored(file, restore(file));
            } catch (ProblemException e) {
                notices.add(Text.of("engine.kept.profile-unread", "why", String.valueOf(e.getMessage())));
                try {
                    fallback = restore(AtomicFile.backupOf(file));
                } catch (ProblemException none) {
                    notices.add(Text.of("engine.kept.no-backup"));
                }
            }
        }
    }

    private World restore(Path file) {
        return engine.restoration(Document.PROFILE.read(file, SaveFile.class), file.toString()).world;
    }

    private Path path(String name) {
        return saves.folder("saves", engine.setting().id()).resolve(name);
    }

    /** Stores what a game has changed from {@code before} to {@code now}. Call it under the folder's lock. */
    void write(Profile before, Profile now, List<Text> notices) {
        Stored stored = open(new ArrayList<>());
        Profile theirs = Snapshot.profile(stored.world());
        Set<String> clashes = new TreeSet<>();
        Profile merged = new Profile(
                merge(before.stats(), now.stats(), theirs.stats(), clashes),
                merge(before.slices(), now.slices(), theirs.slices(), clashes));
        if (!clashes.isEmpty()) {
            Path copy = path("profile-before-" + SaveFolder.newId() + ".json");
            write(copy, stored.world());
            notices.add(
                    Text.of("engine.kept.profile-clash", "parts", String.join(", ", clashes), "file", copy.toString()));
        }
        World world = engine.emptyWorld();
        world.dormant = stored.world().dormant;
        Snapshot.restore(world, merged, true);
        write(stored.file(), world);
    }

    private void write(Path file, World world) {
        AtomicFile.write(file, Document.PROFILE.encode(SaveFile.profileOf(world, engine.savedMods())));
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
