package dev.wayfare.core;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.ModManager;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import dev.wayfare.api.Watchdog;
import dev.wayfare.core.content.Platform;
import dev.wayfare.core.game.CallWatchdog;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.load.Loader;
import dev.wayfare.core.mods.Formats;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.ModClasses;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.mods.Selection;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.store.FolderStore;
import dev.wayfare.core.store.GameSource;
import dev.wayfare.core.store.ModFolder;
import dev.wayfare.core.store.StoredSaves;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.text.Languages;
import dev.wayfare.core.tools.Developing;
import dev.wayfare.core.tools.EngineInspector;
import dev.wayfare.core.tools.Reloader;
import dev.wayfare.core.world.ModCalls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/** The {@link Catalog} of the mods that were found. */
final class InstalledCatalog implements Catalog {
    /** What follows from one scan. Engines and extensions from an earlier one may still be in use, so each stays open. */
    private record State(Scan scan, Presentation presentation, ModClasses extensions, Set<Problem> problems) {}

    private final Supplier<Scan> scanner;
    private final Platform platform;
    private final GameSource games;
    private final Set<String> without;
    private final Map<String, String> fields;
    private final @Nullable Reloader reloader;
    private final @Nullable ModFolder home;
    private final Set<Engine> engines = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private final List<State> states = new ArrayList<>();
    private final Set<Text> notices = new LinkedHashSet<>();
    private volatile State state;

    InstalledCatalog(
            Supplier<Scan> scanner,
            Platform platform,
            Set<String> without,
            Map<String, String> fields,
            @Nullable Reloader reloader,
            @Nullable ModFolder home) {
        this.scanner = scanner;
        this.platform = platform;
        this.without = without;
        this.fields = fields;
        this.reloader = reloader;
        this.home = home;
        games = reloader == null ? GameSource.PLAIN : new Developing(reloader);
        rescan();
    }

    synchronized void rescan() {
        Scan scan = scanner.get();
        Installed installed = scan.installed();
        ModClasses code = platform.open(installed);
        state = new State(
                scan,
                new Presentation(installed, platform.formatter(), json -> translated(installed, code, json)),
                code,
                new LinkedHashSet<>(installed.problems()));
        states.add(state);
    }

    /** Reads the translations that are not JSON with the formats that each mod names. A mistake is reported when it plays. */
    private Function<Found, Payload> translated(Installed installed, ModClasses code, Function<Found, Payload> json) {
        return mod -> {
            if (json.apply(mod).others().isEmpty() || !mod.sound()) {
                return json.apply(mod);
            }
            Set<Found> named = new LinkedHashSet<>();
            installed.closure(mod.id(), true).stream()
                    .flatMap(id -> Stream.concat(Stream.of(id), installed.pluginsOf(id).stream()))
                    .flatMap(id -> installed.inOrder(id).stream())
                    .filter(other -> other.code() != Found.Code.NONE && other.sound() && !other.equals(mod))
                    .forEach(named::add);
            named.add(mod);
            try {
                synchronized (code) {
                    return new Formats(
                                    List.copyOf(named),
                                    (plugin, other) -> other.equals(mod),
                                    code,
                                    platform.calls(),
                                    json)
                            .apply(mod);
                }
            } catch (Mistake unloadable) {
                return json.apply(mod);
            }
        };
    }

    Installed installed() {
        return state.scan().installed();
    }

    @Override
    public List<Mod> mods() {
        Installed installed = installed();
        return Stream.concat(
                        installed.byId().values().stream().map(InstalledCatalog::describe),
                        installed.otherCopies().stream())
                .sorted(Comparator.comparing(Mod::id))
                .toList();
    }

    @Override
    public List<Mod> settings() {
        Installed installed = installed();
        return Catalog.super.settings().stream()
                .sorted(Comparator.comparingDouble(
                        mod -> Optional.ofNullable(installed.byId().get(mod.id()))
                                .map(found -> 0 - found.descriptor().rank)
                                .orElse(0.0)))
                .toList();
    }

    static Mod describe(Found mod) {
        return mod.sound()
                ? mod.describe(Mod.Status.INACTIVE, "no setting is chosen")
                : mod.describe(Mod.Status.REJECTED, Installed.flaw(mod));
    }

    @Override
    public synchronized List<Problem> problems() {
        List<Problem> found = List.copyOf(state.problems());
        return reloader == null ? found : reloader.problems(found);
    }

    @Override
    public Engine load(String setting) {
        return load(setting, () -> {});
    }

    LoadedEngine load(String setting, Runnable afterClosing) {
        Scan scan = state.scan();
        Loader loader = new Loader(scan.installed(), platform, setting, without, scan.preferences());
        if (!fields.isEmpty()) {
            try (LoadedEngine plain = new LoadedEngine(loader, EngineInspector::new, closed -> {})) {
                loader = plain.setting(fields);
            }
        }
        LoadedEngine engine = new LoadedEngine(loader, EngineInspector::new, closed -> {
            engines.remove(closed);
            afterClosing.run();
        });
        engines.add(engine);
        return engine;
    }

    @Override
    public List<String> addOns(String setting) {
        Scan scan = state.scan();
        return !scan.installed().byId().containsKey(setting)
                ? List.of()
                : Selection.of(
                                scan.installed(),
                                setting,
                                Map.of(),
                                scan.preferences().ranking())
                        .addOns()
                        .stream()
                        .filter(this::isWanted)
                        .toList();
    }

    private boolean isWanted(String mod) {
        return !without.contains(mod) && !state.scan().preferences().disabled().contains(mod);
    }

    @Override
    public Engine latest(Engine engine) {
        return games.engine((LoadedEngine) engine);
    }

    @Override
    public String settingOf(Path file) {
        return Document.settingOf(file);
    }

    @Override
    public Saves saves(Path folder) {
        return new StoredSaves(new FolderStore(reloader == null ? folder : folder.resolve("dev")), true, games);
    }

    @Override
    public Saves saves(Store store) {
        return new StoredSaves(store, false, games);
    }

    @Override
    public Optional<ModManager> manager() {
        return Optional.ofNullable(home).map(folder -> new HomeMods(folder, this));
    }

    @Override
    public void leaveNotice(Text notice) {
        synchronized (notices) {
            notices.remove(notice);
            notices.add(notice);
        }
    }

    @Override
    public List<Text> takeNotices() {
        synchronized (notices) {
            List<Text> taken = List.copyOf(notices);
            notices.clear();
            return taken;
        }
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
        synchronized (state.extensions()) {
            return create(point);
        }
    }

    private <T> List<T> create(Class<T> point) {
        List<T> found = new ArrayList<>();
        for (Found mod : installed().byId().values()) {
            if (mod.code() != Found.Code.NONE && isUsable(mod)) {
                try {
                    if (classes(mod, new HashSet<>()).stream().anyMatch(point::isAssignableFrom)) {
                        found.addAll(state.extensions().create(mod, point));
                    }
                } catch (Mistake mistake) {
                    state.problems().add(mistake.problem());
                }
            }
        }
        return found;
    }

    private boolean isUsable(Found mod) {
        Installed installed = installed();
        return installed.closure(mod.id(), false).stream()
                .allMatch(id -> isWanted(id)
                        && installed.byId().containsKey(id)
                        && installed.get(id).sound());
    }

    private List<Class<?>> classes(Found mod, Set<String> visited) {
        visited.add(mod.id());
        for (String required : mod.descriptor().requires.keySet()) {
            if (!visited.contains(required)) {
                classes(installed().get(required), visited);
            }
        }
        return state.extensions().classes(mod);
    }

    @Override
    public String render(Text text, Locale locale) {
        return state.presentation().glossary().render(text, locale);
    }

    @Override
    public List<Locale> languages() {
        return state.presentation().glossary().languages().stream()
                .map(Locale::forLanguageTag)
                .toList();
    }

    @Override
    public Locale languageOf(String mod) {
        Found found = installed().byId().get(mod);
        if (found == null) {
            throw new IllegalArgumentException("there is no mod named " + Spelling.quote(mod));
        }
        return Locale.forLanguageTag(Glossary.tag(found.descriptor().language));
    }

    @Override
    public Optional<Locale> nearestLanguage(Locale wish) {
        return Languages.nearest(wish, state.presentation().glossary().languages())
                .map(Locale::forLanguageTag);
    }

    @Override
    public Optional<byte[]> asset(String mod, String path) {
        return state.presentation().asset(mod, path);
    }

    @Override
    public synchronized void close() {
        List.copyOf(engines).forEach(Engine::close);
        if (reloader != null) {
            reloader.close();
        }
        for (State each : states) {
            each.extensions().close();
            each.scan().release().run();
        }
    }
}
