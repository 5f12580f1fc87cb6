package dev.wayfare.core.mods;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.world.Faults;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.DefaultPluginManager;
import org.pf4j.Plugin;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginFactory;
import org.pf4j.PluginLoader;
import org.pf4j.PluginStatusProvider;
import org.pf4j.PluginWrapper;

/**
 * PF4J, handed one jar at a time whose requirements are already known to hold. It reads no folder and writes no
 * file, and a jar that bundles the API still gets the engine's copy.
 */
final class JarManager extends DefaultPluginManager {
    private static final List<String> SHARED = List.of("dev.wayfare.api.", "org.slf4j.", "org.jspecify.");

    private final Map<Path, PluginDescriptor> descriptors = new HashMap<>();

    JarManager() {
        super(Path.of(""));
    }

    /** Loads a jar, with sight of the classes of those of its requirements that are loaded here. */
    void load(Found jar, Set<String> requirements) {
        Descriptor own = jar.descriptor();
        DefaultPluginDescriptor descriptor = new DefaultPluginDescriptor(
                own.id, "", requireNonNullElse(own.pluginClass, "org.pf4j.Plugin"), own.version, Versions.ANY, "", "");
        requirements.stream()
                .filter(id -> getPlugin(id) != null)
                .forEach(id -> descriptor.addDependency(new PluginDependency(id)));
        descriptors.put(Path.of(jar.file()), descriptor);
        loadPlugin(Path.of(jar.file()));
    }

    @Override
    protected PluginDescriptorFinder createPluginDescriptorFinder() {
        return new PluginDescriptorFinder() {
            @Override
            public boolean isApplicable(Path path) {
                return true;
            }

            @Override
            public PluginDescriptor find(Path path) {
                return requireNonNull(descriptors.get(path));
            }
        };
    }

    @Override
    protected PluginLoader createPluginLoader() {
        return new PluginLoader() {
            @Override
            public boolean isApplicable(Path path) {
                return true;
            }

            @Override
            public ClassLoader loadPlugin(Path path, PluginDescriptor descriptor) {
                PluginClassLoader loader =
                        new PluginClassLoader(JarManager.this, descriptor, GamePlugin.class.getClassLoader()) {
                            /** PF4J would let the first dependency answer with the host's copy of a class of the second. */
                            @Override
                            protected @Nullable Class<?> loadClassFromDependencies(String name) {
                                for (PluginDependency dependency : descriptor.getDependencies()) {
                                    if (getPluginClassLoader(dependency.getPluginId())
                                                    instanceof PluginClassLoader other
                                            && other.findResource(name.replace('.', '/') + ".class") != null) {
                                        try {
                                            return other.loadClass(name);
                                        } catch (ClassNotFoundException e) {
                                            return null;
                                        }
                                    }
                                }
                                return null;
                            }

                            @Override
                            protected boolean shouldDelegateToParent(String name) {
                                return super.shouldDelegateToParent(name)
                                        || SHARED.stream().anyMatch(name::startsWith);
                            }
                        };
                loader.addFile(path.toFile());
                return loader;
            }
        };
    }

    @Override
    protected PluginStatusProvider createPluginStatusProvider() {
        return new PluginStatusProvider() {
            @Override
            public boolean isPluginDisabled(String id) {
                return false;
            }

            @Override
            public void disablePlugin(String id) {}

            @Override
            public void enablePlugin(String id) {}
        };
    }

    /** PF4J's own would log what a constructor throws, and go on with no plugin. */
    @Override
    protected PluginFactory createPluginFactory() {
        return wrapper -> {
            String name = wrapper.getDescriptor().getPluginClass();
            try {
                Class<?> type = wrapper.getPluginClassLoader().loadClass(name);
                boolean takesWrapper = Arrays.stream(type.getConstructors())
                        .anyMatch(made -> List.of(made.getParameterTypes()).equals(List.of(PluginWrapper.class)));
                return (Plugin)
                        (takesWrapper
                                ? type.getConstructor(PluginWrapper.class).newInstance(wrapper)
                                : type.getConstructor().newInstance());
            } catch (ReflectiveOperationException e) {
                String why = e.getCause() == null
                        ? "has no public constructor without arguments"
                        : Faults.describe(wrapper.getPluginId(), e.getCause());
                throw Source.codeOf(wrapper.getPluginId()).mistake("its Plugin-Class, " + name + ", " + why);
            }
        };
    }
}
