package dev.wayfare.cli;

import static java.util.Objects.requireNonNull;

import dev.wayfare.core.Wayfare;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files under {@code templates/KIND/} in this jar, with a name filled in wherever one has {@code __WORD__}. */
record Template(String kind, String name, String setting, List<Path> modFolders) {
    void writeTo(Path folder) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Task.ownJar());
                Stream<Path> files = Files.walk(jar.getPath("templates", kind))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target =
                        folder.resolve(fill(file.subpath(2, file.getNameCount()).toString()));
                Files.createDirectories(requireNonNull(target.getParent()));
                Files.writeString(target, fill(Files.readString(file)));
            }
        }
    }

    private String fill(String text) {
        String word = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "_")
                .replaceFirst("^(?=\\p{N})", "n");
        String type = Arrays.stream(word.split("_"))
                .map(part -> part.substring(0, 1).toUpperCase(Locale.ROOT) + part.substring(1))
                .collect(Collectors.joining());
        Map<String, String> words = Map.of(
                "ID",
                name,
                "WORD",
                word,
                "CLASS",
                type + "Mod",
                "SETTING",
                setting,
                "VERSION",
                Wayfare.version(),
                "HOME",
                Task.installation().toString().replace("&", "&amp;").replace("<", "&lt;"),
                "LIBRARIES",
                libraries(),
                "LAUNCHER",
                json(Task.installation()
                        .resolve(File.separatorChar == '/' ? "bin/wayfare" : "bin/wayfare.cmd")
                        .toString()),
                "CHECK",
                json(checkArguments()),
                "ENVIRONMENT",
                json(environment()));
        return Pattern.compile("__([A-Z]+)__")
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(words.getOrDefault(found.group(1), found.group())));
    }

    /** For a command that runs in the new mod's folder. */
    private List<String> checkArguments() {
        List<String> arguments = new ArrayList<>(List.of("check", setting, "--watch"));
        modFolders.forEach(folder -> arguments.addAll(List.of("--mods", whole(folder))));
        arguments.addAll(List.of("--mods", "."));
        return arguments;
    }

    private static Map<String, String> environment() {
        String shipped = System.getenv("WAYFARE_MODS");
        return shipped == null ? Map.of() : Map.of("WAYFARE_MODS", whole(Path.of(shipped)));
    }

    private static String whole(Path path) {
        return path.toAbsolutePath().normalize().toString();
    }

    private static String json(Object value) {
        return Report.json(value).toString();
    }

    /** The distribution's jars as Maven dependencies, so that no repository need have them. The last brings all the others. */
    private static String libraries() {
        return Arrays.stream(requireNonNull(
                        Task.installation().resolve("lib").toFile().list()))
                .sorted()
                .filter(jar -> jar.matches("(engine-|pf4j|slf4j-api|jspecify|wayfare).*"))
                .map(jar -> """
                        <dependency>
                          <groupId>dev.wayfare.lib</groupId>
                          <artifactId>%s</artifactId>
                          <version>%s</version>
                          <scope>system</scope>
                          <systemPath>${wayfare.home}/lib/%s</systemPath>
                        </dependency>
                    """.formatted(jar.replaceFirst("(-\\d.*)?\\.jar$", ""), Wayfare.version(), jar))
                .collect(Collectors.joining());
    }
}
