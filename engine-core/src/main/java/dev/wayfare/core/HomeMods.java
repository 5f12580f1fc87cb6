package dev.wayfare.core;

import dev.wayfare.api.Mod;
import dev.wayfare.api.ModManager;
import dev.wayfare.api.ProblemException;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.mods.Finder;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Preferences;
import dev.wayfare.core.store.ModFolder;
import dev.wayfare.core.store.StoredSaves;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@link ModManager} of a home folder. */
record HomeMods(ModFolder folder, InstalledCatalog catalog) implements ModManager {
    @Override
    public List<Entry> list() {
        Preferences preferences = folder.preferences();
        Comparator<Found> addOnsFirst = Comparator.comparing(mod -> !isAddOn(mod));
        return catalog.installed().byId().values().stream()
                .sorted(addOnsFirst.thenComparing(Found::id, preferences.ranking()))
                .map(mod -> new Entry(
                        InstalledCatalog.describe(mod),
                        isAddOn(mod),
                        !preferences.disabled().contains(mod.id()),
                        folder.holds(mod)))
                .toList();
    }

    private static boolean isAddOn(Found mod) {
        return mod.addOn() && !mod.descriptor().setting;
    }

    @Override
    public Impact impact(String id) {
        List<String> others = dependents(find(id)).map(Found::id).toList();
        Set<String> all = Stream.concat(others.stream(), Stream.of(id)).collect(Collectors.toSet());
        return new Impact(others, ((StoredSaves) catalog.saves(folder.home())).using(all));
    }

    private Stream<Found> dependents(Found mod) {
        Installed installed = catalog.installed();
        return installed.byId().values().stream()
                .filter(other -> !other.id().equals(mod.id())
                        && installed.closure(other.id(), false).contains(mod.id()));
    }

    @Override
    public Mod install(Path file) {
        Found mod;
        try (Finder finder = new Finder()) {
            mod = finder.one(file);
        }
        if (!mod.sound()) {
            throw new ProblemException(
                    mod.descriptor().mistakes.stream().map(Mistake::problem).toList());
        }
        folder.install(file, mod.id(), own(mod.id()));
        catalog.rescan();
        return InstalledCatalog.describe(mod);
    }

    private List<Found> own(String id) {
        try (Finder finder = new Finder()) {
            if (folder.hasMods()) {
                finder.folder(folder.mods(), true);
            }
            return finder.found().stream().filter(mod -> mod.id().equals(id)).toList();
        }
    }

    @Override
    public void remove(String id) {
        List<Found> copies = own(id);
        if (copies.isEmpty()) {
            throw new IllegalArgumentException(
                    id + " was not installed here, but is in " + find(id).file() + ". Disable it instead");
        }
        copies.forEach(folder::remove);
        change(old -> new Preferences(without(old.disabled(), id), without(old.order(), id)));
    }

    @Override
    public void enable(String id, boolean enabled) {
        if (!enabled || !folder.preferences().disabled().contains(id)) {
            Found mod = find(id);
            Stream.concat(Stream.of(mod), dependents(mod))
                    .filter(other -> !enabled && other.descriptor().setting)
                    .findFirst()
                    .ifPresent(setting -> {
                        throw new IllegalArgumentException("cannot disable " + id + ": "
                                + (setting.id().equals(id) ? "it is a setting" : setting.id() + " requires it"));
                    });
        }
        change(old -> new Preferences(
                Stream.concat(
                                without(old.disabled(), id).stream(),
                                Stream.of(id).filter(any -> !enabled))
                        .toList(),
                old.order()));
    }

    @Override
    public void order(List<String> ids) {
        ids.stream().filter(id -> !isAddOn(find(id))).findFirst().ifPresent(id -> {
            throw new IllegalArgumentException(id + " is no add-on. A setting orders its own plugins");
        });
        change(old -> new Preferences(old.disabled(), ids.stream().distinct().toList()));
    }

    private void change(UnaryOperator<Preferences> change) {
        folder.prefer(change);
        catalog.rescan();
    }

    private static List<String> without(List<String> ids, String id) {
        return ids.stream().filter(other -> !other.equals(id)).toList();
    }

    private Found find(String id) {
        Map<String, Found> known = catalog.installed().byId();
        if (!known.containsKey(id)) {
            throw new IllegalArgumentException(
                    "there is no mod named " + Spelling.quote(id) + "." + Spelling.suggest(id, known.keySet()));
        }
        return known.get(id);
    }
}
