package dev.wayfare.plugins.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Mod;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installation cut down to one game: {@code lib/}, {@code plugins/}, {@code mods/} and {@code game.properties}. */
final class AppFolder {
    static final String MAIN_JAR = "lib/wayfare.jar";
    static final String MAIN_CLASS = "dev.wayfare.cli.DesktopMain";

    private static final String VIEW = "view-web";

    /** Only audits and the compiler use these. */
    private static final Pattern NOT_FOR_PLAYING = Pattern.compile("(commons-|error_prone_).*");

    private final Bundle bundle;
    private final Path view;
    private final List<Path> libraries;
    private final List<Mod> mods;

    AppFolder(Bundle bundle) throws IOException {
        this.bundle = bundle;
        view = bundle.jar(VIEW);
        try (Stream<Path> files = Files.list(bundle.installation().resolve("lib"))) {
            libraries = files.filter(file -> name(file).endsWith(".jar"))
                    .filter(file -> !NOT_FOR_PLAYING.matcher(name(file)).matches())
                    .sorted()
                    .toList();
        }
        mods = bundle.mods();
    }

    /** Those of the game's own mods. */
    List<Path> modJars() {
        return mods.stream()
                .filter(Bundle::isJar)
                .map(mod -> Path.of(mod.file()))
                .toList();
    }

    /** All that are shipped. */
    List<Path> jars() {
        List<Path> jars = new ArrayList<>(libraries);
        jars.add(view);
        jars.addAll(modJars());
        return jars;
    }

    void writeLibraries(Path app) throws IOException {
        for (Path library : libraries) {
            write(app.resolve("lib").resolve(name(library)), Files.readAllBytes(library));
        }
    }

    /** Writes all but the libraries. {@code playersMods} is where players will put theirs. */
    void writeGame(Path app, Path playersMods) throws IOException {
        write(app.resolve("plugins/" + VIEW + ".jar"), Files.readAllBytes(view));
        Files.createDirectories(app.resolve("mods"));
        Path plugins = bundle.installation().resolve("plugins").toAbsolutePath().normalize();
        for (Mod mod : mods) {
            Path from = Path.of(mod.file());
            // An add-on stays one, and a plugin still plays only when it is named.
            Path folder = app.resolve(from.toAbsolutePath().normalize().startsWith(plugins) ? "plugins" : "mods");
            if (Files.isDirectory(from)) {
                // As an archive, its files keep their names whatever the player's system makes of them.
                write(folder.resolve(mod.id() + ".zip"), Output.zip(Bundle.files(from)));
            } else {
                write(folder.resolve(mod.id() + (Bundle.isJar(mod) ? ".jar" : ".zip")), Files.readAllBytes(from));
            }
        }
        describe(app, app.relativize(playersMods).toString().replace(File.separatorChar, '/'));
    }

    private void describe(Path app, String playersMods) throws IOException {
        Properties game = new Properties();
        game.putAll(Map.of("setting", bundle.id(), "mods", playersMods));
        bundle.frontEndOptions().forEach((name, value) -> game.setProperty("view." + name, value));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        game.store(text, null);
        // Without the date that comes first, the same game gives the same file.
        Files.write(
                app.resolve("game.properties"),
                text.toString(ISO_8859_1)
                        .lines()
                        .filter(line -> !line.startsWith("#"))
                        .sorted()
                        .toList());
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.write(file, bytes);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
