package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Contract;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Trial;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The example jars, which do not know each other, and each way in which a jar can list its code. */
class TogetherIT {
    private static final String SERVICES = "META-INF/services/dev.wayfare.api.GamePlugin";
    private static final String ARMS =
            "public void init(Setup s) { s.on(\"start\", (w, e) -> w.add(Stat.named(\"guns\"), 10)); }";
    private static final int ACID = 0x4f8f2f;

    @TempDir
    static Path shared;

    private static Examples examples;
    private static Engine all;

    @TempDir
    Path work;

    @BeforeAll
    static void buildTheExamples() throws IOException {
        examples = Examples.build(shared);
        all = with(Examples.ALL).build();
    }

    @AfterAll
    static void close() {
        all.close();
    }

    private static Wayfare.Builder with(List<String> names) {
        Wayfare.Builder builder = Installation.builder();
        names.forEach(name -> builder.mods(examples.jar(name)));
        return builder;
    }

    private static List<String> playing(Engine engine) {
        return engine.mods().stream()
                .filter(mod -> mod.status() == Mod.Status.ACTIVE)
                .map(Mod::id)
                .toList();
    }

    private static Trial start(Map<String, ?> options) {
        return new Trial(all.withOptions(Data.of(options)).newGame(1));
    }

    private static Panel.Map map(Trial trial) {
        return (Panel.Map) trial.game().panels(1).get("map");
    }

    private static Trial moveTo(Trial trial, Panel.Point point) {
        return trial.set("pos_x", point.x()).set("pos_y", point.y());
    }

    private static double milesInATick(Trial trial) {
        return trial.act("travel", "town", "last-ferry").tick(1).get("distance");
    }

    private static void meetAGang(Trial trial) {
        assertThat(all.inspector().fire(trial.game(), "bandits/tollmen").done()).isTrue();
    }

    private Engine load(Jar jar) throws IOException {
        jar.writeTo(work.resolve("mods/one.jar"));
        return Installation.builder().mods(work.resolve("mods")).build();
    }

    private static double guns(Engine engine) {
        return new Trial(engine.newGame(1)).get("guns");
    }

    @Test
    void allPlayAtOnceWithNoProblemAndTheReplacementHasThePlaceOfTheShops() {
        assertThat(all.problems()).isEmpty();
        assertThat(playing(all))
                .containsAll(Examples.ALL)
                .containsSequence("death-check", "barter", "bandits")
                .doesNotContain("shops");
    }

    @Test
    void theMapHasTheTownsTheParcelAndAsManyStormsAsWereChosen() {
        assertThat(map(start(Map.of())).areas()).hasSize(3).allMatch(area -> area.width() == 120);
        Panel.Map map = map(start(Map.of("storms", 9, "season", "wild")));
        assertThat(map.areas()).hasSize(9).allMatch(area -> area.width() == 220);
        assertThat(map.places()).extracting(Panel.Place::id).hasSize(8).contains("junction", "parcel");
    }

    @Test
    void aStormSlowsTheCaravan() {
        Trial stormy = start(Map.of());
        Panel.Point eye = map(stormy).areas().get(0).centre();
        double clear = milesInATick(moveTo(start(Map.of("storms", 0)), eye));
        assertThat(milesInATick(moveTo(stormy, eye)) / clear).isCloseTo(0.7, within(1e-9));
    }

    @Test
    void theWeatherCallsTheStormThatAnotherJarAdds() {
        Trial trial = underAcidRain(all);
        assertThat(trial.emit("day").get("food")).isEqualTo(300 - 10);
        assertThat(trial.log()).anyMatch(line -> line.contains("spoils 10 food"));
    }

    private static Trial underAcidRain(Engine engine) {
        Engine one = engine.withOptions(Data.of(Map.of("storms", 1)));
        return IntStream.range(1, 20)
                .mapToObj(seed -> new Trial(one.newGame(seed)))
                .filter(trial -> map(trial).areas().get(0).colour() == ACID)
                .map(trial -> moveTo(trial, map(trial).areas().get(0).centre()))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theParcelPaysInTheTownThatIsMarked() {
        Trial trial = start(Map.of("storms", 0));
        List<Panel.Place> places = map(trial).places();
        Panel.Place marker = places.get(places.size() - 1);
        Panel.Place town = places.stream()
                .filter(place -> place.at().x() == marker.at().x())
                .findFirst()
                .orElseThrow();
        assertThat(all.asset(marker.icon())).isPresent();
        assertThat(trial.log()).anyMatch(line -> line.contains("a parcel for " + trial.say(town.label())));
        moveTo(trial.act("travel", "town", town.id()), town.at()).tick(1);
        // The town trades with whoever arrives, so the measure is the same journey with no parcel.
        try (Engine plain = with(List.of()).build()) {
            Trial unladen = new Trial(plain.newGame(1)).act("travel", "town", town.id());
            assertThat(trial.get("money"))
                    .isEqualTo(moveTo(unladen, town.at()).tick(1).get("money") + 200);
        }
        assertThat(map(trial).places()).extracting(Panel.Place::id).doesNotContain("parcel");
    }

    @Test
    void banditsLetYouByWhileThePassesLast() {
        Trial trial = start(Map.of());
        meetAGang(trial);
        meetAGang(trial);
        assertThat(trial.game().prompt()).isEmpty();
        assertThat(trial.log()).filteredOn(line -> line.contains("wave you by")).hasSize(2);
        meetAGang(trial);
        assertThat(trial.prompt().page()).isEqualTo("bandits-meet");

        Trial kept = start(Map.of("passes_kept", true));
        meetAGang(kept);
        assertThat(kept.get("passes")).isEqualTo(2);
    }

    @Test
    void theSettingsTradersBarter() {
        Trial trial = start(Map.of("storms", 0)).roll("barter", 0, 0).emit("day");
        assertThat(trial.say(trial.prompt().title())).isEqualTo("Mother Solder’s cart");
        trial.choose("swap");
        assertThat(List.of(trial.get("cargo"), trial.get("food"))).containsExactly(250.0 - 20, 300.0 + 40);
    }

    static Stream<List<String>> subsets() {
        return IntStream.range(0, 1 << Examples.ALL.size())
                .mapToObj(bits -> Examples.ALL.stream()
                        .filter(name -> (bits >> Examples.ALL.indexOf(name) & 1) == 1)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("subsets")
    void everySubsetPlaysToAnEndingAndOnlyTheRainNeedsAnother(List<String> names) {
        List<String> stranded =
                names.contains("acid-rain") && !names.contains("weather") ? List.of("acid-rain") : List.of();
        try (Engine engine = with(names).build()) {
            assertThat(engine.problems()).extracting(Problem::mod).isEqualTo(stranded);
            assertThat(playing(engine))
                    .filteredOn(Examples.ALL::contains)
                    .hasSameElementsAs(names.stream()
                            .filter(name -> !stranded.contains(name))
                            .toList());
            assertThat(playing(engine).contains("shops")).isNotEqualTo(names.contains("barter"));
            Game game = engine.newGame(3);
            Autoplay.of(new RandomBot()).play(game);
            assertThat(game.status()).as("%s", game.fault()).isEqualTo(Game.Status.OVER);
        }
    }

    @Test
    void togetherTheyKeepTheContract() {
        // Each step builds an engine, so this goes only just past the second dawn.
        Contract.check(with(Examples.ALL)::build, 3, 110);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            weather   | void dawn(WorldState world) {
            acid-rain | void strike(WorldState world) {
            parcel    | void arrive(WorldState world, Address here) {
            pass      | boolean showPass(WorldState world) {
            barter    | void swap(WorldState world) {
            """)
    void theOneThatThrowsIsNamed(String name, String method) throws IOException {
        Path broken = work.resolve(name + ".jar");
        examples.compile(
                        work,
                        name,
                        source -> source.replace(
                                method, method + " if (true) throw new IllegalStateException(\"on purpose\");"))
                .writeTo(broken);
        try (Engine engine = with(Examples.ALL.stream()
                        .filter(other -> !other.equals(name))
                        .toList())
                .mods(broken)
                .build()) {
            Problem fault = IntStream.range(1, 20)
                    .mapToObj(seed -> {
                        Game game = engine.newGame(seed);
                        Autoplay.of(new RandomBot()).play(game);
                        return game;
                    })
                    .flatMap(game -> game.fault().stream())
                    .findFirst()
                    .orElseThrow();
            assertThat(fault.mod()).as("%s", fault).isEqualTo(name);
            assertThat(fault.message()).contains("on purpose");
        }
    }

    @Test
    void thePassIsListedOnlyAsAServiceAndTheParcelOnlyByItsProperties() throws IOException {
        try (FileSystem pass = FileSystems.newFileSystem(examples.jar("pass"));
                FileSystem parcel = FileSystems.newFileSystem(examples.jar("parcel"))) {
            assertThat(pass.getPath("META-INF/extensions.idx")).doesNotExist();
            assertThat(parcel.getPath("mod.json")).doesNotExist();
            assertThat(List.of(pass, parcel))
                    .allSatisfy(jar -> assertThat(Files.readString(jar.getPath("META-INF/MANIFEST.MF")))
                            .doesNotContain("Plugin-"));
        }
    }

    @Test
    void aClassInBothTheIndexAndTheServicesPlaysOnce() throws IOException {
        try (Engine engine = load(new Jar(work, "both").plugin("P", ARMS).file(SERVICES, "# twice over\nP\nP\n"))) {
            assertThat(guns(engine)).isEqualTo(4 + 10);
        }
    }

    @Test
    void aJarWhoseClassesNeverRunIsWarnedOfUnlessAnotherRequiresIt() throws IOException {
        try (Engine engine = load(new Jar(work, "tools").compile("Tool", "public class Tool {}"))) {
            assertThat(engine.problems()).singleElement().asString().contains("warning: tools", "none runs", SERVICES);
        }
        new Jar(work, "user")
                .plugin("P", ARMS)
                .header("Plugin-Dependencies", "tools")
                .writeTo(work.resolve("mods/user.jar"));
        try (Engine engine = Installation.builder().mods(work.resolve("mods")).build()) {
            assertThat(engine.problems()).isEmpty();
        }
    }

    @Test
    void anEmptyPluginClassMeansNone() throws IOException {
        try (Engine engine = load(new Jar(work, "plain").plugin("P", ARMS).header("Plugin-Class", ""))) {
            assertThat(engine.problems()).isEmpty();
            assertThat(guns(engine)).isEqualTo(4 + 10);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Gone | {}                                                                          | Gone, which is not in the jar
            S    | {}                                                                          | S, does not extend org.pf4j.Plugin
            S    | extends org.pf4j.Plugin { public S() { throw new Error("in making"); } }    | in making
            S    | extends org.pf4j.Plugin { static { if (true) Integer.parseInt("static"); } } | "static"
            S    | extends org.pf4j.Plugin { public S(int n) {} }                              | S, has no public constructor
            """)
    void aPluginClassThatWillNotDoSaysWhy(String named, String body, String why) throws IOException {
        try (Engine engine =
                load(new Jar(work, "odd").compile("S", "public class S " + body).header("Plugin-Class", named))) {
            assertThat(engine.problems()).singleElement().asString().contains("error: odd", why);
            assertThat(playing(engine)).contains("wasteland").doesNotContain("odd");
        }
    }

    @Test
    void thePluginDescriptionIsTheDescriptionAsItWasWritten() throws IOException {
        String about = "It's {not} a pattern";
        try (Engine engine = load(new Jar(work, "told").plugin("P", ARMS).header("Plugin-Description", about))) {
            assertThat(engine.mods())
                    .filteredOn(mod -> mod.id().equals("told"))
                    .extracting(mod -> engine.render(mod.description(), Locale.ENGLISH))
                    .containsExactly(about);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"laid-out", "laid-out.zip"})
    void aFolderOrAZipInTheLayoutOfPf4jRunsNoCodeAndIsToldHowToBeAJar(String name) throws IOException {
        Jar jar = new Jar(work, "laid-out").plugin("P", ARMS);
        Path mods = Files.createDirectory(work.resolve("mods"));
        try (FileSystem zip =
                name.endsWith(".zip") ? FileSystems.newFileSystem(mods.resolve(name), Map.of("create", true)) : null) {
            Path root = zip == null ? mods.resolve(name) : zip.getPath("/");
            Files.createDirectories(root.resolve("classes/META-INF"));
            for (String file : List.of("P.class", "META-INF/extensions.idx")) {
                Files.copy(jar.classes().resolve(file), root.resolve("classes/" + file));
            }
            Files.copy(
                    Path.of(Jar.library("jspecify")),
                    Files.createDirectory(root.resolve("lib")).resolve("a.jar"));
            Files.writeString(root.resolve("plugin.properties"), "plugin.id=laid-out\nplugin.version=1.0.0\n");
        }
        try (Engine engine = Installation.builder().mods(mods).build()) {
            assertThat(engine.problems()).singleElement().asString().contains(name, "runs no code", "jar cf");
            assertThat(guns(engine)).isEqualTo(4);
        }
    }

    @Test
    void aPluginsOwnLinesReachTheLogAndItsDebugLinesWhenAskedFor() throws IOException {
        new Jar(work, "chatty").plugin("P", """
                public void init(Setup setup) {
                    org.slf4j.LoggerFactory.getLogger(P.class).info("said aloud");
                    org.slf4j.LoggerFactory.getLogger(P.class).debug("whispered");
                }""").writeTo(work.resolve("mods/chatty.jar"));
        Installation wayfare = new Installation(Installation.BUILT, work);
        Path log = work.resolve(".wayfare/logs/wayfare.log");
        assertThat(wayfare.launch("check wasteland --mods mods"))
                .isEqualTo(new Installation.Result(0, "No problems.\n", ""));
        assertThat(Files.readAllLines(log)).singleElement().asString().endsWith("INFO P: said aloud");
        wayfare.launch("check wasteland --mods mods --log debug");
        assertThat(log).content().contains("DEBUG P: whispered");
    }
}
