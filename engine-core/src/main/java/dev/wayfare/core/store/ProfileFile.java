package dev.wayfare.core.store;

import dev.wayfare.api.Data;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Text;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.Merging;
import dev.wayfare.core.save.Restoration;
import dev.wayfare.core.save.SaveFile;
import dev.wayfare.core.save.Snapshot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A player's profile for one setting. Whatever is stored is merged into it, so nothing that was earned is lost. */
final class ProfileFile {
    /** How the name of a copy that is set aside begins. */
    static final String ASIDE = "profile-before-";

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
        Set<String> files = saves.store().list().keySet();
        int number = 1;
        while (files.contains(numbered(number + 1))) {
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
        if (!files.contains(file)) {
            return new Stored(file, engine.emptyWorld(), false);
        }
        try {
            return restore(file, file, notices);
        } catch (ProblemException e) {
            notices.add(Text.of("engine.kept.profile-unread", "why", e.text()));
        }
        try {
            return restore(file + FileNames.BACKUP, numbered(number + 1), notices);
        } catch (ProblemException none) {
            notices.add(Text.of("engine.kept.no-backup"));
            return new Stored(numbered(number + 1), engine.emptyWorld(), false);
        }
    }

    private Stored restore(String from, String to, List<Text> notices) {
        Restoration restored = restore(saves.bytes(from), saves.store().locate(from));
        notices.addAll(restored.losses);
        return new Stored(to, restored.world, from.equals(to) && !restored.losses.isEmpty());
    }

    private Restoration restore(byte[] bytes, String name) {
        return engine.restoration(Document.PROFILE.decode(bytes, name, SaveFile.class), Document.PROFILE, name);
    }

    private String numbered(int number) {
        return path(number == 1 ? "profile" : "profile-" + number);
    }

    private String path(String name) {
        return FileNames.file("saves", engine.setting().id(), name);
    }

    /** Stores what a game has made of {@code before}. With null, it stores whatever the game has that the profile lacks. */
    void write(@Nullable Profile before, Profile now, List<Text> notices) {
        merge(before == null ? null : world(before), world(now), notices);
    }

    /** See {@link Saves#mergeProfile}. It returns whether all of the other profile could be taken. */
    boolean take(byte[] other, String name, byte @Nullable [] ancestor) {
        Restoration theirs = restore(other, name);
        merge(
                ancestor == null ? null : ancestor.length == 0 ? engine.emptyWorld() : restore(ancestor, name).world,
                theirs.world,
                new ArrayList<>());
        return theirs.losses.isEmpty();
    }

    /** Keeps a profile's bytes beside this one, and returns their name in the store. */
    String setAside(byte[] bytes) {
        String copy = path(ASIDE + FileNames.newId());
        saves.store().write(copy, bytes);
        return copy;
    }

    private void merge(@Nullable World before, World ours, List<Text> notices) {
        saves.store().locked(() -> {
            Stored stored = open(new ArrayList<>());
            SaveFile was = SaveFile.profileOf(stored.world(), engine.savedMods());
            Merging.into(stored.world(), before == null ? Merging.common(ours, stored.world()) : before, ours);
            SaveFile merged = SaveFile.profileOf(stored.world(), engine.savedMods());
            if (!Data.of(merged).equals(Data.of(was))) {
                if (stored.lossy()) {
                    notices.add(Text.of(
                            "engine.kept.profile-copied",
                            "file",
                            saves.store().locate(setAside(saves.bytes(stored.file())))));
                }
                saves.store().write(stored.file(), Document.PROFILE.encode(merged));
            }
            return merged;
        });
    }

    private World world(Profile profile) {
        World world = engine.emptyWorld();
        Snapshot.restore(world, profile, true);
        return world;
    }
}
