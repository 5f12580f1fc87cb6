package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Store;
import dev.wayfare.api.Text;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Trial;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pf4j.ExtensionPoint;

/** Real jars that would stop, or silently spoil, a stock PF4J manager. Here each stops only itself. */
class JarsIT {
    private static final String IDLE = "public void init(Setup setup) {}";
    private static final String GIVES =
            IDLE + " public void update(WorldState world) { world.add(Stat.named(\"guns\"), %s); }";

    @TempDir
    static Path work;

    private static Path mods;
    private static Engine engine;

    private static Jar plugin(String id, String body) throws IOException {
        return new Jar(work, id).plugin("P", body);
    }

    private static void add(Jar jar, String name) throws IOException {
        jar.writeTo(mods.resolve(name + ".jar"));
    }

    @BeforeAll
    static void writeTheJars() throws IOException {
        mods = work.resolve("my mods");
        for (Map.Entry<String, String> needs : Map.of(
                        "lonely",
                        "ghost",
                        "picky",
                        "towns@>=2.0.0",
                        "hen",
                        "egg",
                        "egg",
                        "hen",
                        "garbled",
                        "towns@new!")
                .entrySet()) {
            add(plugin(needs.getKey(), IDLE).header("Plugin-Dependencies", needs.getValue()), needs.getKey());
        }
        add(plugin("future", IDLE).header("Plugin-Requires", "2.0.0"), "future");
        add(plugin("static", IDLE + " static { if (true) throw new IllegalStateException(\"in static\"); }"), "static");
        add(plugin("ctor", IDLE + " public P() { throw new IllegalStateException(\"in constructor\"); }"), "ctor");
        add(plugin("init", "public void init(Setup setup) { throw new AssertionError(\"in init\"); }"), "init");
        add(new Jar(work, "start").header("Plugin-Class", "S").compile("S", """
                public class S extends org.pf4j.Plugin { public void start() { throw new IllegalStateException("in start"); } }"""), "start");

        Jar unindexed = plugin("unindexed", IDLE);
        Files.delete(unindexed.classes().resolve("META-INF/extensions.idx"));
        add(unindexed, "unindexed");
        Jar newer = plugin("newer", IDLE);
        byte[] code = Files.readAllBytes(newer.classes().resolve("P.class"));
        code[7] = 120;
        Files.write(newer.classes().resolve("P.class"), code);
        add(newer, "newer");

        Files.write(mods.resolve("empty.jar"), new byte[0]);
        for (Map.Entry<String, String> file :
                Map.of("bare.jar", "notes.txt", "zipped.zip", "mod.json").entrySet()) {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(mods.resolve(file.getKey())))) {
                zip.putNextEntry(new ZipEntry(file.getValue()));
                zip.write("{\"id\": \"zipped\", \"version\": \"1.0\"}".getBytes(StandardCharsets.UTF_8));
            }
        }
        Files.write(mods.resolve("cut.jar"), Arrays.copyOf(Files.readAllBytes(mods.resolve("ctor.jar")), 300));
        Files.copy(Path.of(Jar.library("jspecify")), mods.resolve("library.jar"));
        for (String stray : List.of(
                "README.txt", ".DS_Store", "__MACOSX/._ctor.jar", "disabled.txt", "enabled.txt", "zipped/mine.txt")) {
            Files.createDirectories(mods.resolve(stray).getParent());
            Files.writeString(mods.resolve(stray), "towns");
        }

        // The good ones each add their own digit to the guns, every tick.
        add(plugin("twice", GIVES.formatted(9)).header("Plugin-Version", "1.9"), "twice-a");
        add(plugin("twice", GIVES.formatted(1)).header("Plugin-Version", "1.10"), "twice-b");
        add(plugin("optional", GIVES.formatted(10)).header("Plugin-Dependencies", "ghost?, twice?@^1.0.0"), "optional");
        for (String wanted : List.of("ghost", "twice")) {
            String source =
                    "import dev.wayfare.api.*; @org.pf4j.Extension(plugins = \"%s\") public class P implements GamePlugin { %s }";
            add(
                    new Jar(work, "with-" + wanted)
                            .compile(
                                    "P",
                                    source.formatted(wanted, GIVES.formatted(wanted.equals("ghost") ? 50000 : 10000)))
                            .header("Plugin-Dependencies", wanted + "?"),
                    "with-" + wanted);
        }
        add(
                new Jar(work, "tools").compile("Tool", "public class Tool { public static int n() { return 100; } }"),
                "tools");
        add(
                new Jar(work, "user")
                        .against(mods.resolve("tools.jar"))
                        .plugin("P", GIVES.formatted("Tool.n()"))
                        .header("Plugin-Dependencies", "tools"),
                "user");
        Jar bundling = plugin("bundling", GIVES.formatted(1000));
        for (String library : List.of("engine-api", "slf4j-api")) {
            try (FileSystem jar = FileSystems.newFileSystem(Path.of(Jar.library(library)));
                    Stream<Path> files = Files.walk(jar.getPath("/"))) {
                for (Path file : files.filter(path -> path.toString().matches("/(dev|org)/.*class"))
                        .toList()) {
                    Path copy = bundling.classes().resolve(file.toString().substring(1));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                }
            }
        }
        add(bundling, "bundling");
        add(
                new Jar(work, "undeclared")
                        .against(mods.resolve("tools.jar"))
                        .plugin("P", "public void init(Setup setup) { Tool.n(); }"),
                "undeclared");
        engine = Installation.builder().mods(mods).build();
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            lonely; "ghost", which is missing
            picky; >=2.0.0, but 1.1.0 is installed
            hen; cycle
            egg; cycle
            garbled; not a range of versions
            future; asks for Wayfare >=2.0.0
            static; in static
            ctor; in constructor
            init; in init
            start; in start
            unindexed; annotationProcessorPaths
            newer; built for a newer Java
            undeclared; NoClassDefFoundError: Tool
            empty; empty, damaged or cut short
            cut; empty, damaged or cut short
            library; no Plugin-Id
            bare; no Plugin-Id
            """)
    void aBadJarIsRejectedWithItsCause(String id, String cause) {
        assertThat(engine.mods())
                .filteredOn(mod -> mod.id().equals(id))
                .singleElement()
                .matches(mod -> mod.status() == Mod.Status.REJECTED);
        assertThat(engine.problems())
                .filteredOn(problem -> id.equals(problem.mod()))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void allTheOthersPlayInTheirFixedOrder() {
        assertThat(engine.mods().stream()
                        .filter(mod -> mod.status() == Mod.Status.ACTIVE)
                        .map(Mod::id)
                        .skip(8))
                .containsExactly(
                        "wasteland",
                        "bundling",
                        "twice",
                        "optional",
                        "tools",
                        "user",
                        "with-ghost",
                        "with-twice",
                        "zipped");
        assertThat(new Trial(engine.newGame(1))
                        .act("travel", "town", "junction")
                        .tick(1)
                        .get("guns"))
                .isEqualTo(4 + 11111);
        assertThat(engine.problems())
                .filteredOn(problem -> !problem.isError())
                .singleElement()
                .asString()
                .contains("two copies of twice");
    }

    @Test
    void nothingInTheFolderIsUnpackedDeletedOrRewritten() {
        assertThat(mods.resolve("zipped").toFile().list()).containsExactly("mine.txt");
        assertThat(List.of("zipped/mine.txt", "enabled.txt", "disabled.txt"))
                .allSatisfy(file -> assertThat(mods.resolve(file)).hasContent("towns"));
    }

    @Test
    void fileTimesChangeNeitherTheOrderNorTheCopyThatPlays() throws IOException {
        SplittableRandom random = new SplittableRandom(5);
        Path shuffled = Files.createDirectory(work.resolve("shuffled"));
        for (File file : mods.toFile().listFiles(File::isFile)) {
            Path copy = Files.copy(file.toPath(), shuffled.resolve(random.nextInt(1000) + file.getName()));
            assertThat(copy.toFile().setLastModified(random.nextLong(1L << 40))).isTrue();
        }
        Function<Engine, List<String>> playing = loaded -> loaded.mods().stream()
                .filter(mod -> mod.status() == Mod.Status.ACTIVE)
                .map(mod -> mod.id() + " " + mod.version())
                .toList();
        try (Engine other = Installation.builder().mods(shuffled).build()) {
            assertThat(playing.apply(other)).isEqualTo(playing.apply(engine));
        }
    }

    @Test
    void aJarThatIsReplacedIsReadAfreshByTheNextEngine() throws IOException {
        Path folder = work.resolve("replaced");
        for (int amount : List.of(1, 2)) {
            plugin("changing", GIVES.formatted(amount))
                    .file("lang/en.json", "{\"n\": \"" + amount + "\"}")
                    .writeTo(folder.resolve("c.jar"));
            try (Engine fresh = Installation.builder().mods(folder).build()) {
                Trial game = new Trial(fresh.newGame(1))
                        .act("travel", "town", "junction")
                        .tick(1);
                assertThat(game.get("guns") + " " + game.say(Text.of("n"))).isEqualTo((4.0 + amount) + " " + amount);
            }
        }
    }

    @Test
    void aStoreThatKeepsTheEngineWaitingIsNoModThatHangs() throws IOException {
        Path folder = work.resolve("storing");
        new Jar(work, "store").compile("S", """
                import java.util.*;
                @org.pf4j.Extension
                public class S implements dev.wayfare.api.Store, org.pf4j.ExtensionPoint {
                    public Map<String, java.time.Instant> list() {
                        try { Thread.sleep(60_000); } catch (InterruptedException enough) {}
                        return Map.of();
                    }
                    public Optional<byte[]> read(String name) { return Optional.empty(); }
                    public void write(String name, byte[] bytes) {}
                    public void delete(String name) {}
                    public <T> T locked(java.util.function.Supplier<T> work) { return work.get(); }
                }""").writeTo(folder.resolve("store.jar"));
        try (Catalog catalog = Wayfare.builder().plugins(folder).catalog()) {
            Saves saves = catalog.saves(
                    (Store) catalog.extensions(ExtensionPoint.class).get(0));
            Thread waiting = new Thread(saves::list);
            waiting.start();
            while (waiting.isAlive() && waiting.getState() != Thread.State.TIMED_WAITING) {
                Thread.onSpinWait();
            }
            assertThat(waiting.getStackTrace())
                    .anyMatch(frame -> frame.getClassName().equals("S"));
            assertThat(catalog.modRunningOn(waiting)).isEmpty();
            waiting.interrupt();
        }
    }

    @Test
    void aWatchdogThatLooksAfterTheCatalogHasClosedFindsNoMod() {
        Catalog catalog = Installation.builder().catalog();
        catalog.close();
        assertThat(catalog.modRunningOn(Thread.currentThread())).isEmpty();
    }
}
