package dev.wayfare.core;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Session;
import dev.wayfare.core.game.Library;
import dev.wayfare.core.game.Workshop;
import dev.wayfare.core.mods.Finder;
import dev.wayfare.core.mods.Found;
import dev.wayfare.core.mods.Installed;
import dev.wayfare.core.mods.Versions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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

    /** Says where mods come from. If it is given no folder, it looks on the class path. */
    public static final class Builder {
        private final List<Path> pluginFolders = new ArrayList<>();
        private final List<Path> modFolders = new ArrayList<>();
        private final Map<String, List<Supplier<? extends GamePlugin>>> instances = new LinkedHashMap<>();
        private final Set<String> without = new TreeSet<>();
        private @Nullable ClassLoader classPath;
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
            return build(setting);
        }

        private Engine build(String id) {
            Library library = open(null);
            try {
                return library.load(id, library::close);
            } catch (RuntimeException e) {
                library.close();
                throw e;
            }
        }

        /** Finds the mods without loading any. Throws a {@link ProblemException} if a folder cannot be read. */
        public Catalog catalog() {
            return open(null);
        }

        /**
         * A catalog for authors. Its sessions have a {@link Session#console}, follow the files in this builder's folders
         * as they change, and are kept apart from the player's own, in {@code dev/} under the home folder.
         */
        public Catalog catalogForDeveloping() {
            return open(new Workshop(
                    Stream.concat(pluginFolders.stream(), modFolders.stream()).toList(), this::build));
        }

        private Library open(@Nullable Workshop workshop) {
            ClassLoader loader = requireNonNullElse(classPath, Wayfare.class.getClassLoader());
            Finder finder = new Finder();
            try {
                if (classPath != null || (pluginFolders.isEmpty() && modFolders.isEmpty())) {
                    finder.classPath(loader);
                }
                pluginFolders.forEach(folder -> finder.folder(folder, false));
                modFolders.forEach(folder -> finder.folder(folder, true));
                List<Found> found = new ArrayList<>(finder.found());
                instances.forEach((id, plugins) -> found.add(Found.ofInstances(id, plugins)));
                return new Library(finder, new Installed(found), loader, Set.copyOf(without), workshop);
            } catch (RuntimeException e) {
                finder.close();
                throw e;
            }
        }
    }
}
