package dev.wayfare.cli;

import dev.wayfare.api.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** An author's own game, under {@code mods} in a test's folder: Yarn, CSV, a workbook, and a jar built outside the reactor. */
record Lamp(Path work) {
    static final String TITLE = "Маяк </title> \"灯\" & co";

    private static final Path SOURCES = Installation.CHECKOUT.resolve("example-game/src/test/resources/export");

    static Lamp in(Path work) throws IOException {
        Path mods = Files.createDirectories(work.resolve("mods"));
        try (Stream<Path> files = Files.walk(SOURCES.resolve("lamp"))) {
            for (Path file : files.toList()) {
                Files.copy(file, mods.resolve(SOURCES.relativize(file)));
            }
        }
        Files.copy(
                Installation.CHECKOUT.resolve("plugins/formats/sheets/src/test/resources/saved/shop.xlsx"),
                mods.resolve("lamp/content/shop.xlsx"));
        Path probe = SOURCES.resolve("probe");
        new Jar(work, "probe")
                .compile(List.of(probe.resolve("Probe.java"), probe.resolve("Digests.java")))
                .file("lang/en.json", Files.readString(probe.resolve("en.json")))
                .file("lang/ru.json", Files.readString(probe.resolve("ru.json")))
                .writeTo(mods.resolve("probe.jar"));
        return new Lamp(work);
    }

    /** The game opens with the jar's actions, in place of its dialog. */
    Lamp probing() throws IOException {
        Files.delete(work.resolve("mods/lamp/content/door.yarn"));
        return edit("content/stats.csv", "probing,0", "probing,1");
    }

    Lamp edit(String path, String old, String words) throws IOException {
        Path file = work.resolve("mods/lamp").resolve(path);
        Files.writeString(file, Files.readString(file).replace(old, words));
        return this;
    }

    Path export(String target, String... options) throws IOException {
        return new Exports(work).write("lamp", target, options);
    }

    Engine load() {
        return Installation.builder().mods(work.resolve("mods")).setting("lamp").build();
    }
}
