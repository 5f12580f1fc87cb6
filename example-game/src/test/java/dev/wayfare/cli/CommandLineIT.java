package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineIT {
    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void findTheDistribution() {
        wayfare = new Installation(Installation.BUILT, work);
    }

    @Test
    void runPlaysTheGameThatAuditPlaysWithThatSeed() {
        JsonObject run = wayfare.run("run wasteland --seed 7 --json").json();
        JsonObject audit =
                wayfare.run("--json audit wasteland --seed 7 --runs 1").json();
        assertThat(run.keySet()).contains("seed", "ticks", "ending", "stats", "hash", "mods", "problems");
        assertThat(run.get("mods").toString())
                .isEqualTo(
                        "[\"movement\",\"towns\",\"random-events\",\"death-check\",\"shops\",\"bandits\",\"overload\",\"triggers\",\"wasteland\"]");
        assertThat(audit.get("ticks")).isEqualTo(run.get("ticks"));
        assertThat(audit.getAsJsonObject("endings").keySet())
                .containsExactly(run.get("ending").getAsString());
        assertThat(audit.getAsJsonObject("stats").getAsJsonObject("money").get("p50"))
                .isEqualTo(run.getAsJsonObject("stats").get("money"));
    }

    @Test
    void aRunThatStopsAndIsLoadedEndsTheSame() {
        JsonObject stopped = wayfare.launch("run wasteland --seed 7 --max-ticks 300 --save half.json --json")
                .json();
        assertThat(stopped.get("ticks").getAsInt()).isEqualTo(300);
        assertThat(stopped.get("ending").isJsonNull()).isTrue();
        assertThat(wayfare.run("run wasteland --load half.json --json").json().get("hash"))
                .isEqualTo(wayfare.run("run wasteland --seed 7 --json").json().get("hash"));
    }

    @Test
    void theGameRunsWithAJarDeleted() throws IOException {
        Installation copy = wayfare.copy();
        Files.delete(copy.root().resolve("plugins/bandits.jar"));
        Installation.Result result = copy.run("run wasteland --seed 7 --json");
        assertThat(result.status()).isZero();
        assertThat(result.problems()).singleElement().asString().contains("warning", "bandits");
        assertThat(result.json().get("hash"))
                .isEqualTo(wayfare.run("run wasteland --seed 7 --without bandits --json")
                        .json()
                        .get("hash"));
    }

    @Test
    void aPluginDroppedIntoAModsFolderChangesTheGame() throws IOException {
        new Jar(work, "tolls")
                .compile("Tolls", Jar.example("Tolls.java"))
                .file("lang/en.json", "{\"toll\": {\"ask\": \"The keeper wants {price}.\", \"pay\": \"Pay up\"}}")
                .writeTo(work.resolve("more/tolls.jar"));
        Installation.Result played = wayfare.type("play wasteland --terminal --seed 3 --mods more", "1\n".repeat(300));
        assertThat(played.out()).containsPattern("The keeper wants \\d+\\.\\s+1\\. Pay up");
        assertThat(wayfare.run("mods wasteland --mods more").out()).containsPattern("tolls +1.0.0 +active");
    }

    @Test
    void aFrontEndFromAnyJarIsStartedByNameAndItsGameIsKept() throws IOException {
        new Jar(work, "ticker").compile("Ticker", Jar.example("Ticker.java")).writeTo(work.resolve("more/ticker.jar"));
        Installation.Result played = wayfare.run("play wasteland --view ticker --seed 7 --mods more");
        assertThat(played.status()).as(played.err()).isZero();
        assertThat(wayfare.run("run wasteland --seed 7").out())
                .containsSubsequence(played.out().lines().toList());
        assertThat(played.out().lines()).hasSizeGreaterThan(10);
        assertThat(work.resolve(".wayfare/saves/wasteland")).isNotEmptyDirectory();
        assertThat(wayfare.run("play --view tickr --mods more").err())
                .contains("The views are: terminal, ticker, web.");
    }

    @Test
    void aModWithTheIdOfANewerPluginStillPlays() throws IOException {
        wayfare.write(
                "more/sounds/mod.json",
                "{\"id\": \"sounds\", \"version\": \"0.1.0\", \"requires\": {\"wasteland\": \"*\"}}");
        Installation.Result mods = wayfare.run("mods wasteland --mods more");
        assertThat(mods.out()).containsPattern("sounds +0.1.0 +active");
        assertThat(mods.out() + mods.err()).doesNotContain("two copies");
    }

    @Test
    void aHostNeedsOnlyTheCoreAndItsLibraries() throws IOException {
        wayfare.write("Host.java", Jar.example("Host.java"));
        List<String> jars = new ArrayList<>();
        for (String name : List.of(
                "engine-api",
                "engine-core",
                "pf4j",
                "java-semver",
                "slf4j",
                "jspecify",
                "jackson",
                "engine-icu",
                "xz")) {
            jars.add(Jar.library(name));
        }
        ProcessBuilder host = new ProcessBuilder(
                Installation.JAVA.resolve("bin/java").toString(),
                "-cp",
                String.join(File.pathSeparator, jars),
                "Host.java",
                wayfare.root().resolve("plugins").toString(),
                wayfare.root().resolve("mods").toString());
        assertThat(wayfare.run(host.directory(work.toFile()), "").status()).isZero();
        assertThat(wayfare.run("run wasteland --load trip.json --json")
                        .json()
                        .get("seed")
                        .getAsInt())
                .isEqualTo(42);
    }

    @Test
    void withNoTerminalAWholeGameIsPlayedByNumberedLines() {
        Installation.Result played =
                wayfare.run(wayfare.process("play wasteland --terminal --seed 7"), "x\n99\n" + "1\n".repeat(500));
        assertThat(played.status()).isZero();
        assertThat(played.err()).isEmpty();
        assertThat(played.out())
                .contains("1. Cinder Wells", "Type a number from 1 to 6", "The caravan lasted")
                .doesNotContain("\u001b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            run wastland; 2; Did you mean "wasteland"?
            run wasteland --mods nowhere; 1; nowhere: there is no such folder
            run wasteland --without wasteland; 2; it is the setting
            run wasteland --seed 9007199254740992; 2; from 0 to 9007199254740991
            run wasteland --bot clever; 2; no bot named
            run wasteland --load none.json; 1; none.json: cannot read this save
            audit wasteland; 2; --runs
            play --view sync; 2; no view named
            play --view web --terminal; 2; not both
            rnu wasteland; 2; rnu
            """)
    void aMistakeGetsOneShortLine(String arguments, int status, String message) {
        Installation.Result result = wayfare.run(arguments);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(message).hasLineCount(1);
    }

    @Test
    void theLauncherAnswersWrongUsageAsACallInProcessDoes() {
        assertThat(wayfare.launch("run wastland")).isEqualTo(wayfare.run("run wastland"));
    }

    @Test
    void wrongUsageIsJsonTooWhenThatIsAskedFor() {
        assertThat(wayfare.run("audit --json").problems())
                .singleElement()
                .asString()
                .contains("\"line\":null", "SETTING");
    }

    @Test
    void aBrokenAddOnFailsCheckButNotRunAndABrokenSettingFailsBoth() throws IOException {
        wayfare.write(
                "more/bad/mod.json", "{\"id\": \"bad\", \"version\": \"1.0.0\", \"requires\": {\"wasteland\": \"*\"}}");
        wayfare.write("more/bad/content/stats.json", "{\n  \"food\": {\"start\": 5\n");
        assertThat(wayfare.run("check wasteland --mods more").status()).isEqualTo(1);
        Installation.Result run = wayfare.run("run wasteland --mods more --json");
        assertThat(run.status()).isZero();
        assertThat(run.problems())
                .singleElement()
                .asString()
                .contains("\"mod\":\"bad\"", "content/stats.json", "ends too soon");

        wayfare.write("more/bad/mod.json", "{\"id\": \"bad\", \"version\": \"1.0.0\", \"setting\": true}");
        Installation.Result broken = wayfare.run("run bad --mods more");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.err())
                .startsWith("error: bad, content/stats.json:3:1: the file ends too soon")
                .doesNotContain("Exception");
    }

    @Test
    void aFaultIsReportedInPureJsonAndFailsTheCommand() throws IOException {
        new Jar(work, "noisy").plugin("Noisy", """
                        public void init(Setup setup) { System.out.println("hello"); }
                        public void update(WorldState world) { if (world.ticks() == 5) throw new Error("boom"); }""").writeTo(work.resolve("more/noisy.jar"));
        Installation.Result run = wayfare.launch("run wasteland --mods more --json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().get("ticks").getAsInt()).isEqualTo(4);
        assertThat(run.problems()).singleElement().asString().contains("noisy", "boom", "Noisy.java:2");
        Installation.Result audit = wayfare.run("audit wasteland --runs 3 --mods more --json");
        assertThat(audit.status()).isEqualTo(1);
        assertThat(audit.json().getAsJsonArray("faults")).hasSize(3);
    }

    @Test
    void anotherLanguageChangesTheLogButNotTheHash() {
        String english = wayfare.run("run wasteland --seed 7").out();
        String russian = wayfare.launch("run wasteland --seed 7 --lang ru").out();
        assertThat(russian).startsWith("День 0").endsWith(english.substring(english.indexOf("hash")));
    }

    @Test
    void checkListsMissingAndOrphanedKeys() throws IOException {
        wayfare.write(
                "more/de/mod.json", "{\"id\": \"de\", \"version\": \"1.0.0\", \"requires\": {\"wasteland\": \"*\"}}");
        wayfare.write("more/de/lang/de.json", "{\"stats.food.label\": \"Essen\", \"stats.oxn.label\": \"Ochsen\"}");
        Installation.Result check = wayfare.run("check wasteland --mods more --json");
        assertThat(check.status()).isZero();
        assertThat(check.problems())
                .satisfiesExactly(
                        orphan -> assertThat(orphan).contains("stats.oxn.label", "orphaned", "stats.oxen.label"),
                        missing -> assertThat(missing)
                                .contains("missing", "stats.oxen.label")
                                .doesNotContain("stats.food.label"));
    }

    @Test
    void helpAndVersionAnswer() {
        assertThat(wayfare.launch("--version").out()).isEqualTo("wayfare 1.1.0\n");
        assertThat(wayfare.run("--help").out()).contains("play", "run", "mods", "audit");
    }
}
