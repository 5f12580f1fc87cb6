package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.core.Wayfare;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host whose pom.xml names engine-core alone, with the jars that Maven then gives it. */
class HostIT {
    private static final String MODULE = """
            module host {
                requires dev.wayfare.core;
                opens host to dev.wayfare.api;
            }""";

    /** It plays up to the first dialog with a plugin of its own, whose private records the engine must bind and save. */
    private static final String MAIN = """
            package host;
            import dev.wayfare.api.*;
            import dev.wayfare.core.Wayfare;
            import java.nio.file.Path;
            public class Main implements GamePlugin {
                private record Count(int ticks) {}
                private record Motto(String words) {}
                private static final Slice<Count> COUNT = Slice.of("count", new Count(0));
                public void init(Setup setup) { setup.own(COUNT); setup.content("mottoes", Motto.class); }
                public void update(WorldState world) { world.set(COUNT, new Count(world.get(COUNT).ticks() + 1)); }
                public static void main(String[] folders) {
                    try (Catalog bare = Wayfare.builder().catalog();
                            Engine engine = Wayfare.builder().plugins(Path.of(folders[0])).mods(Path.of(folders[1]))
                                    .mods(Path.of("motto")).plugin("own", new Main()).setting("wasteland").build()) {
                        Game game = engine.newGame(42);
                        game.act("travel", Data.EMPTY.with("town", "last-ferry"));
                        for (int step = 0; step < 5000 && game.prompt().isEmpty(); step++) game.tick();
                        game.save(Path.of("trip.json"));
                        Game loaded = engine.load(Path.of("trip.json"));
                        System.out.println(Wayfare.class.getModule() + " " + bare.mods() + " " + engine.problems() + " "
                                + loaded.status() + " " + loaded.view().get(COUNT).ticks());
                    }
                }
            }""";

    @TempDir
    static Path work;

    private static Installation wayfare;
    private static String jars;

    @BeforeAll
    static void askMaven() throws IOException {
        wayfare = new Installation(Installation.BUILT, work);
        wayfare.write("host/pom.xml", """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>example</groupId><artifactId>host</artifactId><version>1</version>
                  <dependencies><dependency>
                    <groupId>dev.wayfare</groupId><artifactId>engine-core</artifactId><version>VERSION</version>
                  </dependency></dependencies>
                </project>""".replace("VERSION", Wayfare.version()));
        Installation.Result asked = Maven.installed(wayfare)
                .run(
                        "host",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies -DoutputDirectory=lib");
        assertThat(asked.status()).as(asked.out()).isZero();
        jars = work.resolve("host/lib").toString();
    }

    @Test
    void itGetsNoWebServerNoLogbackAndNoGame() {
        assertThat(List.of(new File(jars).list()))
                .map(jar -> jar.replaceFirst("-\\d.*", ""))
                .containsExactlyInAnyOrder(
                        "engine-api",
                        "engine-core",
                        "engine-icu",
                        "xz",
                        "jackson-core",
                        "java-semver",
                        "jspecify",
                        "pf4j",
                        "slf4j-api");
    }

    @Test
    void onTheModulePathItPlaysRealPluginJarsAsOnTheClassPath() throws IOException {
        wayfare.write("module-info.java", MODULE);
        wayfare.write("Main.java", MAIN);
        wayfare.write("motto/mod.json", "{\"id\": \"motto\", \"version\": \"1.0.0\"}");
        wayfare.write("motto/content/mottoes.json", "{\"ours\": {\"words\": \"Onward\"}}");
        run("javac", "-p", jars, "-d", "classes", "module-info.java", "Main.java");
        String said = run(
                "java",
                "-p",
                jars + File.pathSeparator + "classes",
                "-m",
                "host/host.Main",
                wayfare.root().resolve("plugins").toString(),
                wayfare.root().resolve("mods").toString());

        try (Engine engine = Installation.builder().build()) {
            Game game = engine.newGame(42);
            game.act("travel", Data.EMPTY.with("town", "last-ferry"));
            while (game.status() == Game.Status.RUNNING) {
                game.tick();
            }
            assertThat(game.view().ticks()).isPositive();
            assertThat(said.strip())
                    .isEqualTo("module dev.wayfare.core [] [] WAITING "
                            + game.view().ticks());
            assertThat(engine.load(work.resolve("trip.json")).hash()).isEqualTo(game.hash());
        }
    }

    private static String run(String tool, String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, Installation.JAVA.resolve("bin").resolve(tool).toString());
        Installation.Result result = wayfare.run(new ProcessBuilder(command).directory(work.toFile()), "");
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }
}
