package dev.wayfare.browser.build;

import dev.wayfare.api.FrontEnd;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.pf4j.ExtensionPoint;

/** The classes of the mods that go into a page, and of the engine. They are looked at, and none of their code is run. */
final class Jars {
    private static final Pattern ENGINE = Pattern.compile(
            "dev\\.wayfare\\.(api|core(?!\\.tools)|lab\\.content|browser(?!\\.build)|plugins\\.web\\.session)\\..*");
    private static final Set<Class<?>> PLAIN = Set.of(
            Object.class,
            Record.class,
            String.class,
            Double.class,
            Float.class,
            Integer.class,
            Long.class,
            Boolean.class,
            List.class,
            Set.class,
            Map.class);

    final List<Class<?>> records = new ArrayList<>();
    final List<Class<?>> extensions = new ArrayList<>();

    private final Map<String, Path> owners = new TreeMap<>();
    private final Map<String, String> clashes = new HashMap<>();

    Jars(List<Path> mods) throws IOException {
        Map<String, Long> sums = new HashMap<>();
        for (Path jar : mods) {
            list(jar).forEach((name, sum) -> {
                Path first = owners.putIfAbsent(name, jar);
                if (first != null && !sum.equals(sums.get(name))) {
                    clashes.put(
                            name,
                            jar + "\tits class " + name + " is another than that of the same name in "
                                    + first.getFileName() + ", and a page can have only one");
                }
                sums.putIfAbsent(name, sum);
            });
        }
        Set<String> names = new TreeSet<>(owners.keySet());
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (Files.isRegularFile(Path.of(entry))) {
                list(Path.of(entry)).keySet().stream()
                        .filter(name -> ENGINE.matcher(name).matches())
                        .forEach(names::add);
            }
        }
        names.forEach(this::load);
    }

    private static Map<String, Long> list(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> entry.getName().matches("(?!META-INF/)[^-]*\\.class"))
                    .collect(Collectors.toMap(
                            entry -> entry.getName().replace(".class", "").replace('/', '.'), ZipEntry::getCrc));
        }
    }

    private void load(String name) {
        try {
            Class<?> type = Class.forName(name, false, Jars.class.getClassLoader());
            if (type.isRecord()
                    && Arrays.stream(type.getRecordComponents()).allMatch(part -> isData(part.getGenericType()))) {
                records.add(type);
            }
            if (isExtension(type)) {
                extensions.add(type);
            }
        } catch (ClassNotFoundException | LinkageError | TypeNotPresentException ofAnAbsentMod) {
            // It cannot be used on a JVM either.
        }
    }

    /** A record that holds anything else of the JDK's is neither saved nor read from content, and would only swell the page. */
    private static boolean isData(Type type) {
        if (type instanceof ParameterizedType generic) {
            return isData(generic.getRawType())
                    && Arrays.stream(generic.getActualTypeArguments()).allMatch(Jars::isData);
        }
        return type instanceof Class<?> raw
                && !raw.isArray()
                && (raw.isPrimitive() || PLAIN.contains(raw) || !raw.getName().startsWith("java"));
    }

    private boolean isExtension(Class<?> type) {
        return owners.containsKey(type.getName())
                && ExtensionPoint.class.isAssignableFrom(type)
                && !FrontEnd.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    /** The jar of the mod that has a class, or the one that it is written in. */
    Optional<Path> holding(String name) {
        return Optional.ofNullable(owners.getOrDefault(name, owners.get(name.replaceFirst("\\$.*", ""))));
    }

    /** The problem of each class that is used, and that two mods have in different versions. */
    List<String> clashes(Collection<String> used) {
        return used.stream().filter(clashes::containsKey).map(clashes::get).toList();
    }
}
