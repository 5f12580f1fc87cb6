package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.core.Wayfare;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hosts of {@code engine-core} and {@code wasteland}, packed by the real tools, each against a game in this JVM. */
@Tag("heavy")
class OneJarIT {
    private static final long MOST_BYTES = 6_000_000;

    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>host</artifactId><version>1</version>
              <properties>
                <maven.compiler.release>17</maven.compiler.release>
                <kotlin.compiler.daemon>false</kotlin.compiler.daemon>
                <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
              </properties>
              <dependencies>
                <dependency><groupId>dev.wayfare</groupId><artifactId>engine-core</artifactId><version>VERSION</version></dependency>
                <dependency><groupId>dev.wayfare</groupId><artifactId>wasteland</artifactId><version>VERSION</version></dependency>
                LIBRARIES
              </dependencies>
              <build>
                <finalName>host</finalName>
                <plugins>
                  <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                  PLUGINS
                </plugins>
              </build>
            </project>""";

    private static final String SHADE = """
            <plugin>
              <artifactId>maven-shade-plugin</artifactId><version>3.6.2</version>
              <executions><execution><goals><goal>shade</goal></goals></execution></executions>
              <configuration><transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>host.Main</mainClass>
                </transformer>
              </transformers></configuration>
            </plugin>""";

    private static final String BOOT = """
            <plugin>
              <groupId>org.springframework.boot</groupId><artifactId>spring-boot-maven-plugin</artifactId><version>3.5.6</version>
              <executions><execution><goals><goal>repackage</goal></goals></execution></executions>
            </plugin>""";

    private static final String KOTLIN_LIBRARY = """
            <dependency><groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-stdlib</artifactId><version>2.2.20</version></dependency>""";

    private static final String KOTLIN = """
            <plugin>
              <groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-maven-plugin</artifactId><version>2.2.20</version>
              <executions><execution><goals><goal>compile</goal></goals></execution></executions>
              <configuration><jvmTarget>17</jvmTarget></configuration>
            </plugin>""";

    /** It prints what {@link #inProcess} gives. Its argument is a folder of mods, or {@code dates}. */
    private static final String JAVA_HOST = """
            package host;
            import dev.wayfare.api.*;
            import dev.wayfare.core.Wayfare;
            import java.nio.file.Path;
            import java.util.Locale;
            public class Main {
                static class Dates implements GamePlugin {
                    public void init(Setup setup) { java.sql.Date.valueOf("2000-01-01"); }
                }
                public static void main(String[] arguments) {
                    Wayfare.Builder builder = Wayfare.builder().setting("wasteland");
                    for (String argument : arguments) {
                        if (argument.equals("dates")) builder.plugin("dates", new Dates());
                        else builder.classPath(Main.class.getClassLoader()).mods(Path.of(argument));
                    }
                    try (Engine engine = builder.build()) {
                        Game game = engine.newGame(42);
                        game.act("travel", Data.EMPTY.with("town", "last-ferry"));
                        while (game.status() == Game.Status.RUNNING) game.tick();
                        game.save(Path.of("trip.json"));
                        System.out.println(engine.problems() + " " + engine.load(Path.of("trip.json")).hash());
                        game.view().logAfter(0).forEach(line -> System.out.println(game.render(line.text(), Locale.ENGLISH)));
                    }
                }
            }""";

    private static final String KOTLIN_HOST = """
            @file:JvmName("Main")
            package host
            import dev.wayfare.api.*
            import dev.wayfare.core.Wayfare
            import java.nio.file.Path
            import java.util.Locale
            fun main() {
                Wayfare.builder().setting("wasteland").build().use { engine ->
                    val game = engine.newGame(42)
                    game.act("travel", Data.EMPTY.with("town", "last-ferry"))
                    while (game.status() == Game.Status.RUNNING) game.tick()
                    game.save(Path.of("trip.json"))
                    println("${engine.problems()} ${engine.load(Path.of("trip.json")).hash()}")
                    game.view().logAfter(0).forEach { println(game.render(it.text(), Locale.ENGLISH)) }
                }
            }""";

    @TempDir
    static Path work;

    @TempDir
    Path empty;

    private static Installation wayfare;
    private static Maven maven;
    private static Path trimmed;

    @BeforeAll
    static void pack() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        maven = Maven.installed(wayfare);
        wayfare.write("shaded/src/main/java/host/Main.java", JAVA_HOST);
        build("shaded", "", SHADE, "package org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies");
        wayfare.write("boot/src/main/java/host/Main.java", JAVA_HOST);
        build("boot", "", BOOT, "package");
        trimmed = work.resolve("runtime");
        run(work, Installation.JAVA, "jlink", "--add-modules", "java.base", "--output", trimmed.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"shaded", "boot"})
    void oneJarPlaysInAnEmptyFolder(String host) {
        assertThat(play(Installation.JAVA, host)).isEqualTo(inProcess(Installation.builder()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shaded", "boot"})
    void oneJarTakesModsFromAFolder(String host) throws IOException {
        Path mods = mods();
        assertThat(play(Installation.JAVA, host, mods.toString()))
                .isEqualTo(inProcess(Installation.builder().mods(mods)))
                .isNotEqualTo(inProcess(Installation.builder()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shaded", "boot"})
    void aRuntimeOfJavaBaseAlonePlaysTheSame(String host) throws IOException {
        Path mods = mods();
        assertThat(play(trimmed, host)).isEqualTo(inProcess(Installation.builder()));
        assertThat(play(trimmed, host, mods.toString()))
                .isEqualTo(inProcess(Installation.builder().mods(mods)));
    }

    @Test
    void aModuleThatTheRuntimeLacksIsNamed() {
        assertThat(play(Installation.JAVA, "shaded", "dates")).startsWith("[] ");
        assertThat(play(trimmed, "shaded", "dates")).contains("lacks the module java.sql", "--add-modules");
    }

    @Test
    void theEngineTheCaravanAndTheirLibrariesFitInSixMegabytes() throws IOException {
        File[] jars = work.resolve("shaded/target/dependency").toFile().listFiles();
        assertThat(jars)
                .extracting(jar -> jar.getName().replaceFirst("-\\d.*", ""))
                .contains("engine-core", "engine-icu", "wasteland", "movement");
        assertThat(Stream.of(jars).mapToLong(File::length).sum()).isLessThan(MOST_BYTES);
        assertThat(Files.size(jar("shaded"))).isLessThan(MOST_BYTES);
    }

    @Test
    void aHostInKotlinPlaysTheSame() throws IOException {
        wayfare.write("kotlin/src/main/java/host/Main.kt", KOTLIN_HOST);
        build("kotlin", KOTLIN_LIBRARY, KOTLIN + SHADE, "package");
        assertThat(play(Installation.JAVA, "kotlin")).isEqualTo(inProcess(Installation.builder()));
    }

    /** A folder with a mod that is a folder, and one that is a jar with code. */
    private static Path mods() throws IOException {
        wayfare.write(
                "mods/early/mod.json",
                "{\"id\": \"early\", \"version\": \"1.0.0\", \"requires\": {\"wasteland\": \"*\"}}");
        wayfare.write("mods/early/content/stats.json", "{\"luck\": {\"start\": 7}}");
        Path jar = work.resolve("mods/charisma.jar");
        if (Files.notExists(jar)) {
            Files.copy(
                    Installation.CHECKOUT.resolve(
                            "plugins/examples/charisma/target/charisma-" + Wayfare.version() + ".jar"),
                    jar);
        }
        return work.resolve("mods");
    }

    private static List<String> lines(Game game) {
        return game.view().logAfter(0).stream()
                .map(line -> game.render(line.text(), Locale.ENGLISH))
                .toList();
    }

    /** No problems, the hash at the first dialog, and the log so far. */
    private static String inProcess(Wayfare.Builder builder) {
        try (Engine engine = builder.build()) {
            Game game = engine.newGame(42);
            game.act("travel", Data.EMPTY.with("town", "last-ferry"));
            while (game.status() == Game.Status.RUNNING) {
                game.tick();
            }
            assertThat(game.view().ticks()).isPositive();
            return "[] " + game.hash() + "\n" + String.join("\n", lines(game)) + "\n";
        }
    }

    private static void build(String host, String libraries, String plugins, String goals) throws IOException {
        wayfare.write(
                host + "/pom.xml",
                POM.replace("VERSION", Wayfare.version())
                        .replace("LIBRARIES", libraries)
                        .replace("PLUGINS", plugins));
        Installation.Result built = maven.run(host, goals);
        assertThat(built.status()).as(built.out()).isZero();
    }

    private static Path jar(String host) {
        return work.resolve(host + "/target/host.jar");
    }

    private String play(Path java, String host, String... arguments) {
        List<String> all = new ArrayList<>(
                List.of("-Dfile.encoding=UTF-8", "-jar", jar(host).toString()));
        all.addAll(List.of(arguments));
        return run(empty, java, "java", all.toArray(String[]::new));
    }

    private static String run(Path folder, Path java, String tool, String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, java.resolve("bin").resolve(tool).toString());
        Installation.Result result = wayfare.run(new ProcessBuilder(command).directory(folder.toFile()), "");
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }
}
