package dev.wayfare.plugins.export;

import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The running Java, with only the modules that one game needs. */
final class TrimmedRuntime {
    /**
     * What the engine and the web front end use. jdeps would add 15 MB for the parts of Jetty that never run, and miss
     * what is found as a service: archives as file systems, and the names of languages.
     */
    private static final List<String> ENGINE =
            List.of("java.base", "java.logging", "java.management", "jdk.localedata", "jdk.zipfs");

    private TrimmedRuntime() {}

    static void link(List<Path> modJars, List<String> languages, Path folder) {
        Set<String> modules = new TreeSet<>(ENGINE);
        modJars.forEach(jar -> modules.addAll(modulesOf(jar)));
        Set<String> locales = new TreeSet<>(Set.of("en"));
        languages.stream()
                .map(tag -> Locale.forLanguageTag(tag).getLanguage())
                .filter(language -> !language.isEmpty())
                .forEach(locales::add);
        List<String> arguments = new ArrayList<>(List.of("--output", folder.toString()));
        arguments.addAll(List.of("--add-modules", String.join(",", modules)));
        arguments.add("--include-locales=" + String.join(",", locales));
        // --strip-debug would call objcopy, which is no part of a JDK.
        arguments.addAll(List.of("--strip-java-debug-attributes", "--strip-native-commands"));
        arguments.addAll(List.of("--no-header-files", "--no-man-pages", "--compress=2"));
        JdkTool.JLINK.run(
                arguments,
                "Some systems keep a JDK's jmods in a package of their own: install it, or give --no-runtime");
    }

    private static List<String> modulesOf(Path jar) {
        String version = String.valueOf(Runtime.version().feature());
        // On the class path, a jar with a module-info is not held to what that requires.
        String summary = JdkTool.JDEPS.run(
                List.of(
                        "-summary",
                        "--multi-release",
                        version,
                        "--class-path",
                        jar.toAbsolutePath().toString(),
                        "-include",
                        ".*"),
                "Mend " + jar + ", or give --no-runtime");
        ModuleFinder system = ModuleFinder.ofSystem();
        return summary.lines()
                .filter(line -> line.contains(" -> "))
                .map(line -> line.substring(line.lastIndexOf(" -> ") + " -> ".length())
                        .strip())
                .filter(module -> system.find(module).isPresent())
                .toList();
    }
}
