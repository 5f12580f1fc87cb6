package dev.wayfare.core.store;

import dev.wayfare.api.Data;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Preferences;
import dev.wayfare.core.save.FileTrouble;
import dev.wayfare.core.save.PlainJson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A player's own mods: {@code mods/} and {@code mods.json} in their home folder. */
public final class ModFolder {
    private final Path home;

    public ModFolder(Path home) {
        this.home = home;
    }

    public Path home() {
        return home;
    }

    public Path mods() {
        return home.resolve("mods");
    }

    public Path file() {
        return home.resolve("mods.json");
    }

    public boolean hasMods() {
        return Files.isDirectory(mods());
    }

    /** Whether a mod's file is one of these. */
    public boolean holds(Found mod) {
        return mods().toString().equals(new File(mod.file()).getParent());
    }

    public Preferences preferences() {
        try {
            return new FolderStore(home)
                    .read("mods.json")
                    .map(bytes -> {
                        Node root = JsonReader.read(null, file().toString(), bytes);
                        return new Preferences(ids(root, "disabled"), ids(root, "order"));
                    })
                    .orElse(Preferences.NONE);
        } catch (Mistake mistake) {
            throw new ProblemException(mistake.problem());
        }
    }

    private static List<String> ids(Node root, String field) {
        return root.listed(field).stream()
                .map(Node::string)
                .filter(Descriptor::isId)
                .toList();
    }

    /** Changes the preferences, with nobody else's change in between. */
    public void prefer(UnaryOperator<Preferences> change) {
        FolderStore store = new FolderStore(home);
        store.locked(() -> {
            Preferences next = change.apply(preferences());
            store.write("mods.json", PlainJson.bytes(Data.of(next)));
            return next;
        });
    }

    /** Copies a mod in under its id. Those that it stands in for are taken away only once the copy is whole. */
    public void install(Path from, String id, List<Found> replaced) {
        String ending = Files.isDirectory(from)
                ? ""
                : from.toString().toLowerCase(Locale.ROOT).endsWith(".jar") ? ".jar" : ".zip";
        Path copy = mods().resolve("." + FileNames.newId());
        try (Stream<Path> files = Files.walk(from.toRealPath())) {
            Files.createDirectories(mods());
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(from.toRealPath().relativize(file)), LinkOption.NOFOLLOW_LINKS);
            }
            replaced.forEach(this::remove);
            Files.move(copy, mods().resolve(FileNames.encode(id) + ending));
        } catch (IOException e) {
            throw FileTrouble.of(mods().toString(), "unlockable", "why", FileTrouble.why(e));
        }
    }

    public void remove(Found mod) {
        Path file = Path.of(mod.file());
        try {
            Files.move(
                    file,
                    Files.createDirectories(home.resolve("removed").resolve(FileNames.newId()))
                            .resolve(file.getFileName()));
        } catch (IOException e) {
            throw FileTrouble.of(mod.file(), "undeletable", "why", FileTrouble.why(e));
        }
    }
}
