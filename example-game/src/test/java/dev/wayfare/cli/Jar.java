package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds a real plugin jar outside the reactor, against nothing but the API, PF4J and SLF4J. */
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
        return compile(List.of(Files.writeString(folder.resolve(name + ".java"), source)));
    }

    Jar compile(List<Path> sources) throws IOException {
        String path = String.join(
                File.pathSeparator,
                against,
                library("engine-api"),
                library("pf4j"),
                library("jspecify"),
                library("slf4j-api"));
        List<String> arguments = new ArrayList<>(List.of(
                "--release",
                "17",
                "-encoding",
                "UTF-8",
                "-cp",
                path,
                "-processorpath",
                library("pf4j"),
                "-d",
                classes.toString()));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        return this;
    }

    /** Makes this one of the projects under {@code examples/}, with its own descriptor and with each source edited. */
    Jar project(String name, UnaryOperator<String> edit) throws IOException {
        Path main = Installation.CHECKOUT.resolve("examples/" + name + "/src/main");
        Path resources = main.resolve("resources");
        List<Path> sources = new ArrayList<>();
        manifest.clear();
        header("Manifest-Version", "1.0");
        try (Stream<Path> files = Files.walk(main)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (file.endsWith(JarFile.MANIFEST_NAME)) {
                    manifest.clear();
                    manifest.read(new ByteArrayInputStream(Files.readAllBytes(file)));
                } else if (file.startsWith(resources)) {
                    file(resources.relativize(file).toString(), Files.readString(file));
                } else {
                    sources.add(
                            Files.writeString(folder.resolve(file.getFileName()), edit.apply(Files.readString(file))));
                }
            }
        }
        compile(sources);
        // The processor writes an index even if it is empty. A build that does not run it has none.
        Path index = classes.resolve("META-INF/extensions.idx");
        if (Files.exists(index) && Files.readAllLines(index).stream().allMatch(line -> line.startsWith("#"))) {
            Files.delete(index);
        }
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
