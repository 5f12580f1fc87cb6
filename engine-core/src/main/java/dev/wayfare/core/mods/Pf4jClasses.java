package dev.wayfare.core.mods;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Format;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Faults;
import dev.wayfare.core.world.JdkModules;
import dev.wayfare.core.world.ModCalls;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.pf4j.ExtensionPoint;
import org.pf4j.Plugin;
import org.pf4j.PluginState;
import org.pf4j.processor.ExtensionStorage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads each jar through PF4J, and takes a mod's extensions from its own index and its own services. */
public final class Pf4jClasses implements ModClasses {
    private static final Logger LOG = LoggerFactory.getLogger(Pf4jClasses.class);
    private static final String INDEX = "META-INF/extensions.idx";
    private static final String SERVICES = "META-INF/services/";

    private final Installed installed;
    private final ClassLoader classPath;
    private final Map<String, List<Class<?>>> classes = new HashMap<>();
    private final Deque<String> loaded = new ArrayDeque<>();
    private final Set<String> waiting = new TreeSet<>();
    private final ModCalls calls;
    private @Nullable JarManager jars;

    public Pf4jClasses(Installed installed, ClassLoader classPath, ModCalls calls) {
        this.calls = calls;
        this.installed = installed;
        this.classPath = classPath;
    }

    @Override
    public List<Class<?>> classes(Found mod) {
        List<Class<?>> known = classes.get(mod.id());
        if (known == null) {
            known = mod.code() == Found.Code.NONE ? List.of() : guarded(mod, () -> load(mod));
            classes.put(mod.id(), known);
        }
        return known;
    }

    @Override
    public <T> List<T> create(Found mod, Class<T> point) {
        List<Class<?>> wanted =
                classes(mod).stream().filter(point::isAssignableFrom).toList();
        if (mod.code() == Found.Code.JAR
                && running(mod, () -> manager().startPlugin(mod.id())) != PluginState.STARTED) {
            throw failure(mod, manager().getPlugin(mod.id()).getFailedException());
        }
        return wanted.stream()
                .map(type -> running(mod, () -> {
                    Constructor<?> constructor = type.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    return point.cast(constructor.newInstance());
                }))
                .toList();
    }

    @Override
    public boolean waits(Found mod) {
        return waiting.contains(mod.id());
    }

    @Override
    public boolean updates(GamePlugin plugin) {
        try {
            return plugin.getClass().getMethod("update", WorldState.class).getDeclaringClass() != GamePlugin.class;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs a mod's own code: its start, a static initialiser or a constructor. */
    private <T> T running(Found mod, Callable<T> code) {
        return calls.into(mod.id(), () -> guarded(mod, code));
    }

    private List<Class<?>> load(Found mod) throws IOException, ClassNotFoundException {

        Set<String> names = new TreeSet<>();
        ClassLoader loader = classPath;
        if (mod.code() == Found.Code.JAR) {
            manager().load(mod, installed.closure(mod.id(), true));
            loaded.push(mod.id());
            loader = manager().getPluginClassLoader(mod.id());
            checkPluginClass(mod, loader);
        }
        // PF4J's own reader, on this jar's index alone: its finder reads every loaded jar again after each load.
        names.addAll(index(mod));
        for (Found other : mod.files() instanceof BundledFiles
                ? List.<Found>of()
                : installed.byId().values()) {
            if (other.files() instanceof BundledFiles && other.file().equals(mod.file())) {
                names.removeAll(index(other));
            }
        }
        for (Map.Entry<String, ModFiles.File> listing :
                mod.files().under("META-INF").entrySet()) {
            if (listing.getKey().startsWith(SERVICES)) {
                names.addAll(services(mod, listing.getKey(), listing.getValue(), loader));
            }
        }
        if (names.isEmpty() && index(mod).isEmpty() && mentionsExtension(mod.files())) {
            throw mod.descriptor()
                    .spot
                    .mistake("it has an @Extension, but " + INDEX + " lists none. Build it with org.pf4j:pf4j "
                            + "under the compiler's annotationProcessorPaths, or name the class in " + SERVICES
                            + GamePlugin.class.getName());
        }
        List<Class<?>> types = new ArrayList<>();
        for (String name : names) {
            Class<?> type = Class.forName(name, false, loader);
            Extension extension = type.getAnnotation(Extension.class);
            // An extension may ask for optional mods. Those that play come first, so they are known by now.
            if (extension == null || classes.keySet().containsAll(List.of(extension.plugins()))) {
                types.add(type);
            } else {
                waiting.add(mod.id());
            }
        }
        types.sort(Comparator.comparingInt(type -> type.isAnnotationPresent(Extension.class)
                ? type.getAnnotation(Extension.class).ordinal()
                : 0));
        return types;
    }

    private static Set<String> index(Found mod) throws IOException {
        Set<String> names = new HashSet<>();
        ExtensionStorage.read(new StringReader(text(mod.files().file(INDEX), StandardCharsets.UTF_8)), names);
        return names;
    }

    /** Whether a mod's files list any extension at all. */
    static boolean listsAny(ModFiles files) {
        return files.has(INDEX)
                || Stream.of(GamePlugin.class, Bot.class, FrontEnd.class, Format.class)
                        .anyMatch(point -> files.has(SERVICES + point.getName()));
    }

    /** The classes that a file of services names, if they are of an extension point and not of some library's own. */
    private List<String> services(Found mod, String path, ModFiles.File file, ClassLoader loader) throws IOException {
        Class<?> point;
        try {
            point = Class.forName(path.substring(SERVICES.length()), false, loader);
        } catch (ClassNotFoundException | LinkageError ofAnAbsentModOrLibrary) {
            return List.of();
        }
        if (!ExtensionPoint.class.isAssignableFrom(point)) {
            return List.of();
        }
        List<String> names = text(Optional.of(file), StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .toList();
        for (String name : names) {
            Spot listing = new Spot(new Source(mod.id(), path, ""), -1, 0);
            Class<?> type = named(name, loader, listing);
            if (!point.isAssignableFrom(type)) {
                throw listing.mistake(name + " is no " + point.getSimpleName());
            }
        }
        return names;
    }

    private static void checkPluginClass(Found mod, ClassLoader loader) {
        String name = mod.descriptor().pluginClass;
        if (name != null && !Plugin.class.isAssignableFrom(named(name, loader, mod.descriptor().spot))) {
            throw mod.descriptor()
                    .spot
                    .mistake(
                            "its Plugin-Class, " + name
                                    + ", does not extend org.pf4j.Plugin. A GamePlugin needs no Plugin-Class, so leave that out");
        }
    }

    private static Class<?> named(String name, ClassLoader loader, Spot where) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw where.mistake(
                    "it names the class " + name + ", which is not in the jar. Give the whole name, with its package");
        }
    }

    private static boolean mentionsExtension(ModFiles files) throws IOException {
        for (String top : files.topNames()) {
            for (Map.Entry<String, ModFiles.File> file : files.under(top).entrySet()) {
                if (file.getKey().endsWith(".class")
                        && text(Optional.of(file.getValue()), StandardCharsets.ISO_8859_1)
                                .contains("Lorg/pf4j/Extension;")) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String text(Optional<ModFiles.File> file, Charset charset) throws IOException {
        return file.isEmpty() ? "" : new String(file.get().read(1 << 24), charset);
    }

    private static <T> T guarded(Found mod, Callable<T> work) {
        try {
            return work.call();
        } catch (Mistake mistake) {
            throw mistake;
        } catch (Throwable thrown) {
            throw failure(mod, thrown);
        }
    }

    private static Mistake failure(Found mod, Throwable thrown) {
        return thrown instanceof Mistake mistake
                ? mistake
                : new Spot(new Source(mod.id(), mod.file(), ""), -1, 0).mistake(explain(mod.id(), thrown));
    }

    private static String explain(String mod, Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof UnsupportedClassVersionError) {
            return "it was built for a newer Java than this one ("
                    + Runtime.version().feature() + "). Build it with --release 17, or run a newer Java";
        } else if (cause instanceof ClassNotFoundException || cause instanceof NoClassDefFoundError) {
            return "it needs the class " + cause.getMessage()
                    + JdkModules.missing(cause)
                            .orElse(
                                    ", which is not there. Bundle that in the jar, or name its mod in Plugin-Dependencies");
        } else if (cause instanceof NoSuchMethodException) {
            return "an extension has no constructor without arguments: " + cause.getMessage();
        }
        return "it could not be started: it " + Faults.describe(mod, cause) + ". Tell its author, or remove it";
    }

    private JarManager manager() {
        if (jars == null) {
            jars = new JarManager();
        }
        return jars;
    }

    @Override
    public void close() {
        while (!loaded.isEmpty()) {
            String id = loaded.pop();
            try {
                manager().unloadPlugin(id);
            } catch (RuntimeException | LinkageError e) {
                LOG.warn("The mod {} failed to stop", id, e);
            }
        }
    }
}
