package dev.wayfare.core;

import dev.wayfare.core.mods.Found;
import java.util.ArrayList;
import java.util.List;

/** Puts the mods that a host has pinned in place of the other copies of them. */
final class Pinning {
    private Pinning() {}

    /** A plugin that played only when named still does, wherever its pinned copy lies. */
    static List<Found> apply(List<Found> pinned, List<Found> others) {
        List<Found> found = new ArrayList<>(others);
        found.removeIf(other -> pinned.stream().anyMatch(mod -> mod.id().equals(other.id())));
        for (Found mod : pinned) {
            boolean addOn =
                    others.stream().filter(other -> other.id().equals(mod.id())).allMatch(Found::addOn);
            found.add(new Found(mod.descriptor(), mod.file(), mod.files(), addOn, mod.code(), mod.instances()));
        }
        return found;
    }
}
