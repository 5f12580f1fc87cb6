package dev.wayfare.core.save;

import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.mods.Versions;
import java.util.List;

/**
 * A mod as a file remembers it.
 *
 * @param stats those that it declared, which lie dormant while it is absent
 * @param renames those that it had by then, which are never applied to that file again
 */
public record SavedMod(String id, String version, List<String> stats, List<Descriptor.Rename> renames) {
    public SavedMod {
        if (!Versions.isVersion(version)) {
            throw new IllegalArgumentException("\"" + version + "\" is not a version");
        }
    }
}
