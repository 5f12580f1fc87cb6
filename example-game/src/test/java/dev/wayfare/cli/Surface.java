package dev.wayfare.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** What others can compile against or type, as sorted lines that each hold one fact. An addition changes no line. */
final class Surface {
    private static final int TOLD = Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

    private final SortedSet<String> lines = new TreeSet<>();

    /** The exported packages of a distribution's modules, the public classes of its game plugins, and its command line. */
    static SortedSet<String> of(Path distribution) throws IOException, ReflectiveOperationException {
        Path lib = distribution.resolve("lib");
        Surface surface = new Surface();
        Path[] jars = files(lib, "engine-.*");
        Path[] plugins = files(distribution.resolve("plugins"), "(?!view-|online-|export|sheets|sounds|yarn).*");
        List<URL> classPath =
                new ArrayList<>(List.of(lib.resolve("wayfare.jar").toUri().toURL()));
        for (Path jar : plugins) {
            classPath.add(jar.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (ModuleReference module : ModuleFinder.of(jars).findAll()) {
                surface.module(module, loader);
            }
            for (Path jar : plugins) {
                try (ZipFile zip = new ZipFile(jar.toFile())) {
                    surface.types(zip.stream().map(ZipEntry::getName), any -> true, loader);
                }
            }
        }
        surface.command(new CommandLine(Main.class).getCommandSpec());
        return surface.lines;
    }

    private static Path[] files(Path folder, String pattern) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> file.getFileName().toString().matches(pattern))
                    .toArray(Path[]::new);
        }
    }

    private void module(ModuleReference module, ClassLoader loader) throws IOException, ReflectiveOperationException {
        ModuleDescriptor descriptor = module.descriptor();
        List<String> exported = descriptor.exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();
        exported.forEach(name -> lines.add("module " + descriptor.name() + ": exports " + name));
        descriptor.requires().stream()
                .filter(other -> other.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                .forEach(other -> lines.add("module " + descriptor.name() + ": requires transitive " + other.name()));
        try (ModuleReader reader = module.open()) {
            types(reader.list(), exported::contains, loader);
        }
    }

    private void types(Stream<String> files, Predicate<String> packages, ClassLoader loader)
            throws ReflectiveOperationException {
        for (String file : files.filter(name -> name.matches("dev/wayfare/[\\w/]+\\.class"))
                .toList()) {
            Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'), false, loader);
            if (packages.test(type.getPackageName()) && Modifier.isPublic(type.getModifiers())) {
                type(type);
            }
        }
    }

    private void type(Class<?> type) throws IllegalAccessException {
        List<String> facts = new ArrayList<>();
        String components =
                type.isRecord() ? "(" + list(type.getRecordComponents(), RecordComponent::getName) + ")" : "";
        facts.add("(" + (type.isSealed() && !type.isEnum() ? "sealed " : "") + kind(type)
                + variables(type.getTypeParameters()) + components + ")");
        if (type.getSuperclass() != null
                && !List.of(Object.class, Record.class, Enum.class).contains(type.getSuperclass())) {
            facts.add("(extends " + name(type.getAnnotatedSuperclass()) + ")");
        }
        for (AnnotatedType parent : type.getAnnotatedInterfaces()) {
            facts.add("(is " + name(parent) + ")");
        }
        for (Field field : visible(type.getDeclaredFields())) {
            // A compiler copies a constant into the code that uses it, so its value is promised too.
            boolean constant = Modifier.isStatic(field.getModifiers())
                    && (field.getType().isPrimitive() || field.getType() == String.class);
            facts.add(field.getName() + " -> " + modifiers(field.getModifiers()) + name(field.getAnnotatedType())
                    + (constant ? " = " + field.get(null) : ""));
        }
        for (Constructor<?> constructor : visible(type.getDeclaredConstructors())) {
            facts.add(modifiers(constructor.getModifiers()) + "new" + signature(constructor));
        }
        for (Method method : visible(type.getDeclaredMethods())) {
            if (!method.getName().matches("equals|hashCode|toString")
                    && !(type.isEnum() && method.getName().matches("values|valueOf"))) {
                facts.add(method.getName() + signature(method) + " -> " + (method.isDefault() ? "default " : "")
                        + modifiers(method.getModifiers()) + name(method.getAnnotatedReturnType())
                        + (method.getDefaultValue() == null
                                ? ""
                                : " = " + Arrays.deepToString(new Object[] {method.getDefaultValue()})));
            }
        }
        facts.forEach(fact -> lines.add(type.getCanonicalName().replace("dev.wayfare.", "") + ": " + fact));
        for (Class<?> inner : type.getDeclaredClasses()) {
            if ((inner.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
                type(inner);
            }
        }
    }

    private static String kind(Class<?> type) {
        if (type.isInterface()) {
            return type.isAnnotation() ? "@interface" : "interface";
        } else if (type.isEnum()) {
            return "enum";
        }
        return type.isRecord() ? "record" : modifiers(type.getModifiers()) + "class";
    }

    private void command(CommandSpec command) {
        String name = command.qualifiedName() + ": ";
        lines.add(name + "(command)");
        command.positionalParameters()
                .forEach(word -> lines.add(name + "argument " + word.index() + " " + word.paramLabel()
                        + (word.required() ? ", required" : "")));
        command.options()
                .forEach(option -> Arrays.stream(option.names())
                        .forEach(spelling -> lines.add(name
                                + spelling
                                + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
                                + (option.isMultiValue() ? ", repeatable" : "")
                                + (option.required() ? ", required" : ""))));
        command.subcommands().values().forEach(inner -> command(inner.getCommandSpec()));
    }

    private static <T extends Member> List<T> visible(T[] members) {
        return Arrays.stream(members)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .toList();
    }

    private static String signature(Executable code) {
        String parameters = list(code.getAnnotatedParameterTypes(), Surface::name);
        String thrown = list(code.getAnnotatedExceptionTypes(), Surface::name);
        return variables(code.getTypeParameters()) + "("
                + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String variables(TypeVariable<?>[] variables) {
        String all =
                list(variables, one -> one.getName() + " extends " + list(one.getAnnotatedBounds(), Surface::name));
        return all.isEmpty() ? "" : "<" + all.replaceAll(" extends Object\\b", "") + ">";
    }

    /** A type with its {@code @Nullable} marks, and without the commonest packages. */
    private static String name(AnnotatedType type) {
        return type.toString()
                .replace("@org.jspecify.annotations.Nullable()", "@Nullable")
                .replaceAll("\\b(java\\.lang|java\\.util(\\.function)?|dev\\.wayfare\\.api)\\.(?=[A-Z@])", "")
                .replace("dev.wayfare.", "")
                .replace('$', '.');
    }

    private static String modifiers(int all) {
        return (all & TOLD) == 0 ? "" : Modifier.toString(all & TOLD) + " ";
    }

    private static <T> String list(T[] items, Function<T, String> word) {
        return Arrays.stream(items).map(word).collect(joining(", "));
    }
}
