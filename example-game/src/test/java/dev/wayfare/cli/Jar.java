package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds a real plugin jar outside the reactor, against nothing but the API and PF4J. */
final class Jar {
    private final Path folder;
    private final Path classes;
    private final Manifest manifest = new Manifest();
    private String against = "";

    Jar(Path work, String id) throws IOException {
        folder = Files.createTempDirectory(work, ".build");
        classes = Files.createDirectory(folder.resolve("classes"));
        header("Manifest-Version", "1.0").header("Plugin-Id", id).header("Plugin-Version", "1.0.0");
    }

    static String example(String name) throws IOException {
        return Files.readString(Installation.CHECKOUT.resolve("example-game/src/test/resources/examples/" + name));
    }

    static String library(String prefix) throws IOException {
        try (Stream<Path> jars = Files.list(Installation.BUILT.resolve("lib"))) {
            return jars.filter(jar -> jar.getFileName().toString().startsWith(prefix))
                    .findFirst()
                    .orElseThrow()
                    .toString();
        }
    }

    Jar header(String name, String value) {
        manifest.getMainAttributes().putValue(name, value);
        return this;
    }

    /** Lets its sources use another jar's classes. */
    Jar against(Path jar) {
        against = jar.toString();
        return this;
    }

    /** Where its files are, for a test to change after compiling. */
    Path classes() {
        return classes;
    }

    Jar file(String path, String text) throws IOException {
        Files.createDirectories(classes.resolve(path).getParent());
        Files.writeString(classes.resolve(path), text);
        return this;
    }

    /** Compiles a plugin whose class is named {@code name} and has this body. */
    Jar plugin(String name, String body) throws IOException {
        return compile(
                name,
                "import dev.wayfare.api.*; @org.pf4j.Extension public class " + name + " implements GamePlugin { "
                        + body + " }");
    }

    Jar compile(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        String path =
                String.join(File.pathSeparator, against, library("engine-api"), library("pf4j"), library("jspecify"));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "--release",
                        "17",
                        "-cp",
                        path,
                        "-processorpath",
                        library("pf4j"),
                        "-d",
                        classes.toString(),
                        file.toString());
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        return this;
    }

    void writeTo(Path jar) throws IOException {
        Files.createDirectories(jar.getParent());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(new JarEntry(classes.relativize(file).toString()));
                Files.copy(file, out);
            }
        }
    }
}
