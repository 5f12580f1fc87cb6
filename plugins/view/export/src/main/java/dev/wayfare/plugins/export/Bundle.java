package dev.wayfare.plugins.export;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Engine;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One game, and all that goes with it into an export. */
record Bundle(FrontEnd.Launch launch, Engine engine) {
    /** What the engine reads of a folder, and what its author must pass on. Drafts and tools that lie there stay at home. */
    private static final Pattern SHIPPED =
            Pattern.compile("(?is)([^/]+/){0,2}(mod\\.json|(content|lang|assets)/.+|(licen[cs]e|notice|credits)[^/]*)");

    private static final Pattern TRANSLATION = Pattern.compile("(?is)(?:[^/]+/){0,3}lang/([^/.]+).*");

    String id() {
        return engine.setting().id();
    }

    /** In the author's language. */
    String title() {
        return engine.render(
                engine.setting().name(), Locale.forLanguageTag(languages().get(0)));
    }

    /** The folder with {@code lib/}, {@code plugins/} and {@code licenses/}. */
    Path installation() {
        return Path.of(requireNonNull(launch.options().get("installation")));
    }

    boolean asks(String option) {
        return "true".equals(launch.options().get(option));
    }

    /** Those that play, but for the front end, and those that they replace, from which they take their places in the load order. */
    List<Mod> mods() {
        return engine.mods().stream()
                .filter(mod -> mod.status() == Mod.Status.ACTIVE
                        || String.valueOf(mod.reason()).endsWith(" plays in its place"))
                .filter(mod -> !mod.id().equals("view-web"))
                .toList();
    }

    static boolean isJar(Mod mod) {
        return mod.file().toLowerCase(Locale.ROOT).endsWith(".jar") && Files.isRegularFile(Path.of(mod.file()));
    }

    /** The jar of a plugin that need not play, such as a front end's. */
    Path jar(String id) {
        return launch.catalog().mods().stream()
                .filter(mod -> mod.id().equals(id))
                .map(mod -> Path.of(mod.file()))
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        Problem.error(null, null, "an export needs " + id + ".jar in the plugins folder")));
    }

    /** The path under {@code assets/} of the game's icon, or else of its cover. */
    Optional<String> icon() {
        return Stream.of("icon.svg", "icon.png", engine.setting().image())
                .filter(path ->
                        path != null && launch.catalog().asset(id(), path).isPresent())
                .findFirst();
    }

    /** The language that the setting is written in, and then those that it is translated into. */
    List<String> languages() {
        Map<String, byte[]> files = files(Path.of(engine.setting().file()));
        Set<String> languages =
                new LinkedHashSet<>(List.of(launch.catalog().languageOf(id()).toLanguageTag()));
        files.keySet().stream()
                .map(TRANSLATION::matcher)
                .filter(Matcher::matches)
                .map(name -> Locale.forLanguageTag(name.group(1).replace('_', '-')))
                .filter(launch.catalog().languages()::contains)
                .forEach(language -> languages.add(language.toLanguageTag()));
        return List.copyOf(languages);
    }

    /** What a front end is told, so that it shows this game as its author's. */
    Map<String, String> frontEndOptions() {
        return Map.of(
                "only",
                String.join(",", languages()),
                "seed-box",
                String.valueOf(asks("seed-box")),
                "mods-page",
                String.valueOf(asks("mods-page")));
    }

    /** The files of a mod by path: all of an archive's, and those of a folder that are to be shipped. */
    static NavigableMap<String, byte[]> files(Path mod) {
        NavigableMap<String, byte[]> files = new TreeMap<>();
        try {
            if (Files.isDirectory(mod)) {
                Path root = mod.toRealPath();
                try (Stream<Path> all = Files.walk(root)) {
                    for (Path file : all.filter(Files::isRegularFile).toList()) {
                        String path = root.relativize(file).toString().replace(File.separatorChar, '/');
                        if (SHIPPED.matcher(path).matches() && !("/" + path).matches("(?s).*/(\\.|~\\$).*|.*\\.bak")) {
                            files.put(path, Files.readAllBytes(file));
                        }
                    }
                }
            } else {
                // A name that is marked as UTF-8 is read as that.
                try (ZipFile zip = new ZipFile(mod.toFile(), Charset.forName("IBM437"))) {
                    for (ZipEntry entry :
                            zip.stream().filter(each -> !each.isDirectory()).toList()) {
                        files.put(
                                entry.getName().replace('\\', '/'),
                                zip.getInputStream(entry).readAllBytes());
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }
}
