package dev.wayfare.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** The projects under {@code examples/}, as jars in a folder. */
record Examples(Path folder) {
    static final List<String> ALL = List.of("weather", "acid-rain", "parcel", "pass", "barter");

    static Examples build(Path work) throws IOException {
        Examples examples = new Examples(work.resolve("examples-built"));
        for (String name : ALL) {
            examples.compile(work, name, source -> source).writeTo(examples.jar(name));
        }
        return examples;
    }

    Path jar(String name) {
        return folder.resolve(name + ".jar");
    }

    /** Only the one that extends the weather sees another's classes. */
    Jar compile(Path work, String name, UnaryOperator<String> edit) throws IOException {
        Jar jar = new Jar(work, name);
        return (name.equals("acid-rain") ? jar.against(jar("weather")) : jar).project(name, edit);
    }
}
