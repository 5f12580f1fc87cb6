package dev.wayfare.core;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import dev.wayfare.api.Watchdog;
import dev.wayfare.core.content.Platform;
import dev.wayfare.core.game.CallWatchdog;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.load.Loader;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.store.FolderStore;
import dev.wayfare.core.store.GameSource;
import dev.wayfare.core.store.StoredSaves;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.Languages;
import dev.wayfare.core.tools.Developing;
import dev.wayfare.core.tools.EngineInspector;
import dev.wayfare.core.tools.Reloader;
import dev.wayfare.core.world.ModCalls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/** The {@link Catalog} of the mods that were found. */
final class InstalledCatalog implements Catalog {
    private final Runnable release;
    private final Installed installed;
    private final Platform platform;
    private final GameSource games;
    private final Set<String> without;
    private final ModClasses extensions;
    private final Set<Problem> problems;
    private final Set<Engine> engines = ConcurrentHashMap.newKeySet();
    private final Map<String, Payload> payloads = new HashMap<>();
    private final @Nullable Reloader reloader;
    private @Nullable Glossary glossary;

    /** {@code release} runs when it closes. */
    InstalledCatalog(
            Installed installed,
            Platform platform,
            Set<String> without,
            @Nullable Reloader reloader,
            Runnable release) {
        this.installed = installed;
        this.platform = platform;
        this.without = without;
        this.reloader = reloader;
        this.release = release;
        games = reloader == null ? GameSource.PLAIN : new Developing(reloader);
        extensions = platform.open(installed);
        problems = new LinkedHashSet<>(installed.problems());
    }

    @Override
    public List<Mod> mods() {
        return Stream.concat(
                        installed.byId().values().stream()
                                .map(mod -> mod.sound()
                                        ? mod.describe(Mod.Status.INACTIVE, "no setting is chosen")
                                        : mod.describe(Mod.Status.REJECTED, Installed.flaw(mod))),
                        installed.otherCopies().stream())
                .sorted(Comparator.comparing(Mod::id))
                .toList();
    }

    @Override
    public synchronized List<Problem> problems() {
        return reloader == null ? List.copyOf(problems) : reloader.problems(List.copyOf(problems));
    }

    @Override
    public Engine load(String setting) {
        return load(setting, () -> {});
    }

    LoadedEngine load(String setting, Runnable afterClosing) {
        LoadedEngine engine =
                new LoadedEngine(new Loader(installed, platform, setting, without), EngineInspector::new, closed -> {
                    engines.remove(closed);
                    afterClosing.run();
                });
        engines.add(engine);
        return engine;
    }

    @Override
    public String settingOf(Path file) {
        return Document.settingOf(file);
    }

    @Override
    public List<String> addOns(String setting) {
        return installed.byId().containsKey(setting)
                ? Selection.of(installed, setting, Map.of()).addOns().stream()
                        .filter(id -> !without.contains(id))
                        .toList()
                : List.of();
    }

    @Override
    public Engine latest(Engine engine) {
        return games.engine((LoadedEngine) engine);
    }

    @Override
    public Optional<Locale> language(Locale wish) {
        return Languages.nearest(wish, glossary().languages()).map(Locale::forLanguageTag);
    }

    @Override
    public Saves saves(Path home) {
        return new StoredSaves(new FolderStore(reloader == null ? home : home.resolve("dev")), true, games);
    }

    @Override
    public Saves saves(Store store) {
        return new StoredSaves(store, false, games);
    }

    @Override
    public Optional<String> modRunningOn(Thread thread) {
        return Optional.ofNullable(platform.calls().running().get(thread)).map(ModCalls.Call::mod);
    }

    @Override
    public Watchdog watchdog() {
        return new CallWatchdog(platform.calls());
    }

    @Override
    public synchronized <T extends ExtensionPoint> List<T> extensions(Class<T> point) {
        List<T> found = new ArrayList<>();
        for (Found mod : installed.byId().values()) {
            if (mod.code() != Found.Code.NONE && isUsable(mod)) {
                try {
                    if (classes(mod, new HashSet<>()).stream().anyMatch(point::isAssignableFrom)) {
                        found.addAll(extensions.create(mod, point));
                    }
                } catch (Mistake mistake) {
                    problems.add(mistake.problem());
                }
            }
        }
        return found;
    }

    private boolean isUsable(Found mod) {
        return installed.closure(mod.id(), false).stream()
                .allMatch(id -> !without.contains(id)
                        && installed.byId().containsKey(id)
                        && installed.get(id).sound());
    }

    private List<Class<?>> classes(Found mod, Set<String> visited) {
        visited.add(mod.id());
        for (String required : mod.descriptor().requires.keySet()) {
            if (!visited.contains(required)) {
                classes(installed.get(required), visited);
            }
        }
        return extensions.classes(mod);
    }

    @Override
    public String render(Text text, Locale locale) {
        return glossary().render(text, locale);
    }

    @Override
    public List<Locale> languages() {
        return glossary().languages().stream().map(Locale::forLanguageTag).toList();
    }

    private synchronized Glossary glossary() {
        if (glossary == null) {
            Glossary all = new Glossary(platform.formatter());
            for (Found mod : installed.byId().values()) {
                // A mistake in these files is reported when a setting loads the mod.
                payload(mod).languages().forEach(file -> all.addFile(file.node(), file.name(), 0, mistake -> {}));
                mod.addWords(all);
            }
            glossary = all;
        }
        return glossary;
    }

    @Override
    public Optional<byte[]> asset(String mod, String path) {
        return Optional.ofNullable(installed.byId().get(mod))
                .flatMap(found -> payload(found).asset(path));
    }

    private synchronized Payload payload(Found mod) {
        return payloads.computeIfAbsent(mod.id(), id -> Payload.withoutContent(mod));
    }

    @Override
    public synchronized void close() {
        List.copyOf(engines).forEach(Engine::close);
        if (reloader != null) {
            reloader.close();
        }
        extensions.close();
        release.run();
    }
}
