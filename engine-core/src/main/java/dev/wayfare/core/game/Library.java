package dev.wayfare.core.game;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.mods.Extensions;
import dev.wayfare.core.mods.Finder;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.save.Document;
import dev.wayfare.core.save.Folder;
import dev.wayfare.core.text.Glossary;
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

/** The {@link Catalog} of a builder's folders. */
public final class Library implements Catalog {
    private final Finder finder;
    private final Installed installed;
    private final ClassLoader classPath;
    private final Set<String> without;
    private final Extensions extensions;
    private final Set<Problem> problems;
    private final Set<Engine> engines = ConcurrentHashMap.newKeySet();
    private final Map<String, Payload> payloads = new HashMap<>();
    private final @Nullable Workshop workshop;
    private @Nullable Glossary glossary;

    public Library(
            Finder finder,
            Installed installed,
            ClassLoader classPath,
            Set<String> without,
            @Nullable Workshop workshop) {
        this.workshop = workshop;
        this.finder = finder;
        this.installed = installed;
        this.classPath = classPath;
        this.without = without;
        extensions = new Extensions(installed, classPath);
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
        return List.copyOf(problems);
    }

    @Override
    public Engine load(String setting) {
        return load(setting, () -> {});
    }

    public Engine load(String setting, Runnable afterClosing) {
        LoadedEngine engine = new Loader(installed, classPath, setting, without).load(closed -> {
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
    public Saves saves(Path home) {
        return new Shelf(new Folder(workshop == null ? home : home.resolve("dev")), true, workshop);
    }

    @Override
    public Saves saves(Store store) {
        return new Shelf(store, false, workshop);
    }

    @Override
    public Optional<String> modRunningOn(Thread thread) {
        return Stacks.modRunningOn(thread, installed);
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
            Glossary all = new Glossary();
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
        if (workshop != null) {
            workshop.close();
        }
        extensions.close();
        finder.close();
    }
}
