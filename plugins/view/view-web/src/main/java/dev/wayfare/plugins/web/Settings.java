package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The installed settings, each loaded when it is first wanted. */
final class Settings {
    private final FrontEnd.Launch launch;
    private final Map<String, Engine> engines = new ConcurrentHashMap<>();

    Settings(FrontEnd.Launch launch) {
        this.launch = launch;
    }

    /** The one that was asked for comes first. */
    List<Mod> all() {
        Set<String> seen = new HashSet<>();
        return launch.catalog().mods().stream()
                .filter(mod -> mod.setting() && seen.add(mod.id()))
                .sorted(Comparator.comparing(mod -> !mod.id().equals(launch.setting())))
                .toList();
    }

    Optional<Mod> find(String id) {
        return all().stream().filter(mod -> mod.id().equals(id)).findFirst();
    }

    /** It fails as {@link Catalog#load} does. */
    Engine engine(String setting) {
        Catalog catalog = launch.catalog();
        Engine first = engines.computeIfAbsent(setting, id -> GameThread.await(catalog, () -> catalog.load(id)));
        return launch.options().containsKey("dev") ? GameThread.await(catalog, () -> catalog.latest(first)) : first;
    }

    /** Whether a setting has add-ons, and some mod fails to load with it. Most have none, and those are not loaded for this. */
    boolean hasErrors(String setting) {
        try {
            return !launch.catalog().addOns(setting).isEmpty()
                    && engine(setting).problems().stream().anyMatch(Problem::isError);
        } catch (ProblemException e) {
            return true;
        }
    }

    void forget() {
        engines.clear();
    }
}
