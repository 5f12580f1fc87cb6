package dev.wayfare.cli;

import java.io.IOException;
import java.nio.file.Path;

/** A setting that is only a conversation, in {@code quarrel.jar}. */
final class Quarrel {
    static final String ARGUMENTS = "quarrel --mods quarrel.jar --seed 1";

    private static final String FACE = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"><rect width="100%%" height="100%%" fill="%s"/>
            <circle cx="50%%" cy="50%%" r="25" fill="wheat"/></svg>""";

    private Quarrel() {}

    static void writeTo(Path work) throws IOException {
        new Jar(work, "quarrel")
                .compile("Quarrel", Jar.example("Quarrel.java"))
                .file("mod.json", "{\"id\": \"quarrel\", \"version\": \"1.0.0\", \"setting\": true}")
                .file("lang/en.json", "{\"quarrel.firm\": \"And [i]no[/i] haggling.\"}")
                .file("assets/tall.svg", FACE.formatted(60, 90, "teal"))
                .file("assets/wide.svg", FACE.formatted(90, 60, "sienna"))
                .writeTo(work.resolve("quarrel.jar"));
    }
}
