package dev.wayfare.core.mods;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The files of a mod that keeps them in a folder of its own under {@code META-INF/wayfare/}, and its classes at the root. */
record BundledFiles(ModFiles own, ModFiles root) implements ModFiles {
    static final String FOLDER = "META-INF/wayfare/";

    /** The mods that a jar or a folder of classes holds in this way. */
    static List<ModFiles> within(ModFiles root) throws IOException {
        Optional<ModFiles> folder = Optional.ofNullable(root.folders().get("META-INF"));
        ModFiles bundles = folder.isEmpty() ? null : folder.get().folders().get("wayfare");
        return bundles == null
                ? List.of()
                : bundles.folders().values().stream()
                        .<ModFiles>map(own -> new BundledFiles(own, root))
                        .toList();
    }

    @Override
    public Map<String, File> under(String folder) throws IOException {
        return own.under(folder);
    }

    @Override
    public List<String> topNames() throws IOException {
        return own.topNames();
    }

    @Override
    public Map<String, ModFiles> folders() throws IOException {
        return own.folders();
    }

    @Override
    public Optional<File> file(String path) {
        return (path.endsWith(".class") ? root : own).file(path);
    }
}
