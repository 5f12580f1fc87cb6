package dev.wayfare.core;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Session;
import dev.wayfare.api.ToolContent;
import dev.wayfare.core.content.Platform;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.mods.Finder;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Pf4jClasses;
import dev.wayfare.core.mods.Preferences;
import dev.wayfare.core.mods.Versions;
import dev.wayfare.core.store.ModFolder;
import dev.wayfare.core.text.IcuFormatter;
import dev.wayfare.core.tools.FileWatch;
import dev.wayfare.core.tools.Reloader;
import dev.wayfare.core.tools.Schemas;
import dev.wayfare.core.tools.Vocabulary;
import dev.wayfare.core.world.ModCalls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a host starts.
 *
 * <pre>{@code
 * try (Engine engine = Wayfare.builder().plugins(pluginDir).mods(modDir).setting("my-setting").build()) {
 *     Game game = engine.newGame(42);
 * }
 * }</pre>
 */
public final class Wayfare {
    private Wayfare() {}

    /** A builder with nothing chosen. */
    public static Builder builder() {
        return new Builder();
    }

    /** The engine's version. */
    public static String version() {
        return Versions.ENGINE;
    }

    /** A JSON Schema, as maps and lists, for each kind that any of these engines reads, and one named {@code mod}. */
    public static Map<String, Map<String, Object>> schemas(List<Engine> engines) {
        return Schemas.of(engines);
    }

    /** Whether a condition holds of some named numbers, with no game at all. Throws IllegalArgumentException if it is wrong. */
    public static boolean holds(String condition, Map<String, Double> numbers) {
        return Vocabulary.holds(condition, numbers);
    }

    /** Says where mods come from. If it is given no folder, it looks on the class path. */
    public static final class Builder {
        private final List<Path> pluginFolders = new ArrayList<>();
        private final List<Path> modFolders = new ArrayList<>();
        private final List<Path> pinned = new ArrayList<>();
        private final List<Path> skipped = new ArrayList<>();
        private final Map<String, List<Supplier<? extends GamePlugin>>> instances = new LinkedHashMap<>();
        private final Set<String> without = new TreeSet<>();
        private final Map<String, String> fields = new LinkedHashMap<>();
        private @Nullable ClassLoader classPath;
        private @Nullable ModFolder home;
        private int foldersBeforeHome;
        private @Nullable String setting;

        private Builder() {}

        /** Adds a folder of jars that play only when a setting or an add-on names them. */
        public Builder plugins(Path folder) {
            pluginFolders.add(folder);
            return this;
        }

        /** Adds a folder of settings and add-ons: jars, zips and folders. Or adds one of those. */
        public Builder mods(Path folder) {
            modFolders.add(folder);
            return this;
        }

        /** Adds a mod, or a folder of them, in place of every other copy with the same id, whatever their versions. */
        public Builder pin(Path path) {
            pinned.add(path);
            return this;
        }

        /** Passes over the copy of a mod at this path, or a folder of them. Another copy with the same id may play. */
        public Builder skip(Path path) {
            skipped.add(path);
            return this;
        }

        /**
         * Adds the mods that a player has installed in a home folder, and follows their choices there: see {@link Catalog#manager}.
         * Of two copies with one version, that in a folder which is added after this plays.
         */
        public Builder home(Path folder) {
            home = new ModFolder(folder.toAbsolutePath().normalize());
            foldersBeforeHome = modFolders.size();
            return this;
        }

        /** Adds the plugin jars and settings that a class loader can see. They play only when named. */
        public Builder classPath(ClassLoader loader) {
            classPath = loader;
            return this;
        }

        /**
         * Adds a plugin object as an add-on with this id. If it keeps formulas or content in fields, it can serve only
         * the engine that was built last, and {@link Game#without} builds one too.
         */
        public Builder plugin(String id, GamePlugin plugin) {
            return plugin(id, () -> plugin);
        }

        /** Adds a plugin as an add-on with this id, made anew for each engine. */
        public Builder plugin(String id, Supplier<? extends GamePlugin> maker) {
            instances.computeIfAbsent(id, unused -> new ArrayList<>()).add(maker);
            return this;
        }

        /** Leaves out a mod, and the add-ons that require it. */
        public Builder without(String id) {
            without.add(id);
            return this;
        }

        /** Sets a field in each setting that is loaded: see {@link Engine#withSet}. */
        public Builder set(String path, String value) {
            fields.put(path, value);
            return this;
        }

        /** Chooses the setting to {@link #build}. */
        public Builder setting(String id) {
            setting = id;
            return this;
        }

        /** Loads the chosen setting. It fails as {@link #catalog} and {@link Catalog#load} do. */
        public Engine build() {
            if (setting == null) {
                throw new IllegalStateException("choose a setting first");
            }
            return build(setting, new ModCalls());
        }

        private LoadedEngine build(String id, ModCalls calls) {
            InstalledCatalog catalog = open(null, calls);
            try {
                return catalog.load(id, catalog::close);
            } catch (RuntimeException e) {
                catalog.close();
                throw e;
            }
        }

        /** Finds the mods without loading any. Throws a {@link ProblemException} if a folder cannot be read. */
        public Catalog catalog() {
            return open(null, new ModCalls());
        }

        /**
         * A catalog for authors. Its sessions have a {@link Session#console}, follow the files in this builder's folders
         * as they change, and are kept apart from the player's own, in {@code dev/} under the home folder.
         */
        public Catalog catalogForDeveloping() {
            ModCalls calls = new ModCalls();
            return open(new Reloader(watch(), id -> build(id, calls)), calls);
        }

        /**
         * Tells, each time it is asked, whether a file in this builder's folders has changed since it was made or last
         * said so. It says so only once the files have been still for a moment. It has no thread, and needs no closing.
         */
        public BooleanSupplier changes() {
            return watch()::hasChanged;
        }

        private FileWatch watch() {
            List<Path> watched = new ArrayList<>(pluginFolders);
            watched.addAll(modFolders);
            watched.addAll(pinned);
            watched.addAll(home == null ? List.of() : List.of(home.mods(), home.file()));
            return new FileWatch(watched);
        }

        private InstalledCatalog open(@Nullable Reloader reloader, ModCalls calls) {
            ClassLoader loader = requireNonNullElse(classPath, Wayfare.class.getClassLoader());

            return new InstalledCatalog(
                    () -> scan(loader),
                    platform(loader, calls),
                    Set.copyOf(without),
                    new LinkedHashMap<>(fields),
                    reloader,
                    home);
        }

        private static Platform platform(ClassLoader loader, ModCalls calls) {
            return new Platform(
                    (installed, noted) -> new Pf4jClasses(installed, loader, noted),
                    new IcuFormatter(),
                    tools(loader),
                    calls);
        }

        private Scan scan(ClassLoader loader) {
            Finder finder = new Finder();
            try {
                skipped.forEach(finder::claim);
                int firstPinned = finder.found().size();
                pinned.forEach(finder::claim);
                int firstOther = finder.found().size();
                if (classPath != null || (pluginFolders.isEmpty() && modFolders.isEmpty())) {
                    finder.classPath(loader);
                }
                pluginFolders.forEach(folder -> finder.folder(folder, false));
                List<Path> folders = new ArrayList<>(modFolders);
                if (home != null && home.hasMods()) {
                    folders.add(foldersBeforeHome, home.mods());
                }
                folders.forEach(folder -> finder.folder(folder, true));
                List<Found> all = finder.found();
                List<Found> found =
                        Pinning.apply(all.subList(firstPinned, firstOther), all.subList(firstOther, all.size()));
                instances.forEach((id, plugins) -> found.add(Found.ofInstances(id, plugins)));
                return new Scan(
                        new Installed(found, finder.passedOver()),
                        home == null ? Preferences.NONE : home.preferences(),
                        finder::close);
            } catch (RuntimeException e) {
                finder.close();
                throw e;
            }
        }

        private static List<ToolContent> tools(ClassLoader host) {
            Map<String, ToolContent> byClass = new TreeMap<>();
            Stream.of(Wayfare.class.getClassLoader(), host)
                    .distinct()
                    .forEach(loader -> ServiceLoader.load(ToolContent.class, loader)
                            .forEach(tool -> byClass.put(tool.getClass().getName(), tool)));
            return List.copyOf(byClass.values());
        }
    }
}
