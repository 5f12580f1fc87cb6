package dev.wayfare.core;

import dev.wayfare.api.Data;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Text;
import dev.wayfare.core.save.AtomicFile;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.Restoration;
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

    /** The file to write, what it stands for, and whether writing it would drop something. */
    private record Stored(Path file, World world, boolean lossy) {}

    ProfileFile(SaveFolder saves, LoadedEngine engine) {
        this.saves = saves;
        this.engine = engine;
    }

    Profile read(List<Text> notices) {
        return Snapshot.profile(open(notices).world());
    }

    /** The highest number is the one in use. If it cannot be read it is left alone, and the next starts from its backup. */
    private Stored open(List<Text> notices) {
        int number = 1;
        while (Files.exists(numbered(number + 1))) {
            number++;
        }
        Path file = numbered(number);
        if (number > 1) {
            notices.add(Text.of(
                    "engine.kept.profile-earlier",
                    "file",
                    file.toString(),
                    "earlier",
                    numbered(number - 1).toString()));
        }
        if (!Files.exists(file)) {
            return new Stored(file, engine.emptyWorld(), false);
        }
        try {
            return restore(file, file, notices);
        } catch (ProblemException e) {
            notices.add(Text.of("engine.kept.profile-unread", "why", String.valueOf(e.getMessage())));
        }
        try {
            return restore(AtomicFile.backupOf(file), numbered(number + 1), notices);
        } catch (ProblemException none) {
            notices.add(Text.of("engine.kept.no-backup"));
            return new Stored(numbered(number + 1), engine.emptyWorld(), false);
        }
    }

    private Stored restore(Path from, Path to, List<Text> notices) {
        Restoration restored = engine.restoration(Document.PROFILE.read(from, SaveFile.class), from.toString());
        notices.addAll(restored.losses);
        return new Stored(to, restored.world, from.equals(to) && !restored.losses.isEmpty());
    }

    private Path numbered(int number) {
        return path(number == 1 ? "profile.json" : "profile-" + number + ".json");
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
        if ((stored.lossy() || !clashes.isEmpty()) && Files.exists(stored.file())) {
            Path copy = path("profile-before-" + SaveFolder.newId() + ".json");
            AtomicFile.write(copy, Document.PROFILE.bytes(stored.file()));
            notices.add(
                    clashes.isEmpty()
                            ? Text.of("engine.kept.profile-copied", "file", copy.toString())
                            : Text.of(
                                    "engine.kept.profile-clash",
                                    "parts",
                                    String.join(", ", clashes),
                                    "file",
                                    copy.toString()));
        }
        World world = engine.emptyWorld();
        world.dormant = stored.world().dormant;
        Snapshot.restore(world, merged, true);
        AtomicFile.write(stored.file(), Document.PROFILE.encode(SaveFile.profileOf(world, engine.savedMods())));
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
