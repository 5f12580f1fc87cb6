package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands for authors, from the built distribution. */
@Tag("heavy")
class AuthorsIT {
    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void install() {
        wayfare = new Installation(Installation.BUILT, work);
    }

    @Test
    void aNewPluginBuildsAndPassesItsTestsWithOnlyTheDistributionAndThenPlays() throws IOException {
        assertThat(wayfare.launch("new plugin lucky-coins --dir deep/er").status())
                .isZero();
        Installation.Result build = Maven.bare(wayfare).run("deep/er/lucky-coins", "package");
        assertThat(build.out()).contains("Tests run: 2, Failures: 0, Errors: 0", "BUILD SUCCESS");
        JsonObject game = wayfare.run("run wasteland --seed 3 --json --mods deep/er/lucky-coins/target/lucky-coins.jar")
                .json();
        assertThat(game.getAsJsonArray("problems")).isEmpty();
        assertThat(game.getAsJsonObject("stats").get("lucky_coins_luck").getAsInt())
                .isPositive();
    }

    @Test
    void newModsOfAnyNamePlaySideBySideAndNothingIsWrittenOver() {
        wayfare.run("new mod 7.up --dir mods --for starlanes");
        wayfare.run("new mod if --dir mods --for starlanes");
        assertThat(wayfare.run("check --mods mods").out()).isEqualTo("No problems.\n");
        assertThat(wayfare.run("run starlanes --mods mods --seed 1 --json")
                        .json()
                        .getAsJsonObject("stats")
                        .keySet())
                .contains("n7_up_luck", "if_luck");
        assertThat(wayfare.run("new setting if --dir mods"))
                .matches(again -> again.status() == 1 && again.err().contains("already there"));
        assertThat(wayfare.run("new mod ../out").status()).isEqualTo(2);
    }

    @Test
    void aNewSettingHasItsScenesInYarnAndItsStatsInASheet() {
        wayfare.run("new setting tower");
        assertThat(wayfare.run("check tower --mods tower")).isEqualTo(new Installation.Result(0, "No problems.\n", ""));
        assertThat(wayfare.run("content tower stats/oil --mods tower").out()).contains("content/stats.csv:3");
        assertThat(wayfare.run("content tower storylets/Barrel --mods tower").out())
                .contains("content/scenes.yarn:");
        JsonObject audit =
                wayfare.run("audit tower --mods tower --runs 200 --json").json();
        assertThat(audit.getAsJsonObject("endings").keySet()).containsExactlyInAnyOrder("dark", "relieved");
        assertThat(audit.getAsJsonArray("faults")).isEmpty();
    }

    @Test
    void contentShowsWhichModSetEachField() {
        String mod = " --mods " + Installation.BUILT.resolve("mods/examples/slow-starvation");
        JsonObject shown =
                wayfare.run("content wasteland endings/starved --json" + mod).json();
        assertThat(shown.getAsJsonObject("entry").keySet()).containsExactly("when", "title", "image", "text");
        assertThat(shown.getAsJsonArray("fields").asList())
                .map(JsonElement::getAsJsonObject)
                .map(field ->
                        field.get("path").getAsString() + " " + field.get("mod").getAsString() + field.get("replaces"))
                .contains(
                        "when slow-starvation[\"wasteland\"]",
                        "title wasteland[]",
                        "reprieve slow-starvation[\"wasteland\"]");
        assertThat(wayfare.run("content wasteland endings/starvd"))
                .matches(wrong -> wrong.status() == 2 && wrong.err().contains("Did you mean \"starved\"?"));
    }

    @Test
    void developingReloadsAJarIntoTheRunningGame() throws IOException, InterruptedException {
        String adds = "public void init(Setup s) { s.on(\"poke\", (w, e) -> w.add(Stat.named(\"guns\"), %d)); }";
        new Jar(work, "armoury").plugin("P", adds.formatted(10)).writeTo(work.resolve("mods/armoury.jar"));
        Process process = wayfare.process("play wasteland --terminal --dev --seed 1 --mods mods")
                .redirectErrorStream(true)
                .start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8);
                PrintWriter in = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true)) {
            in.println(":do emit('poke')\n:who guns");
            assertThat(out.lines()
                            .filter(line -> line.startsWith("guns went"))
                            .findFirst()
                            .orElseThrow())
                    .contains("4 to 14", "armoury");
            new Jar(work, "armoury").plugin("P", adds.formatted(100)).writeTo(work.resolve("mods/armoury.jar"));
            // A file is left alone until it has been still for a moment.
            Thread.sleep(600);
            in.println(":do emit('poke')\n:who guns\n:undo\n:show guns\nq");
            assertThat(out.lines().toList())
                    .contains("Reloaded.", "Undone.", "14")
                    .anyMatch(line -> line.contains("14 to 114"));
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void underASmallHeapWhatIsPastALimitOrTooLargeStopsOnlyItself() throws IOException {
        String mod = "{\"id\": \"%s\", \"version\": \"1\", \"requires\": {\"wasteland\": \"*\"}}";
        byte[] megabyte = " ".repeat(1 << 20).getBytes(StandardCharsets.UTF_8);
        Files.createDirectory(work.resolve("mods"));
        for (int files : List.of(1, 20)) {
            try (ZipOutputStream zip =
                    new ZipOutputStream(Files.newOutputStream(work.resolve("mods/" + files + ".zip")))) {
                zip.setLevel(1);
                zip.putNextEntry(new ZipEntry("mod.json"));
                zip.write(mod.formatted("files-" + files).getBytes(StandardCharsets.UTF_8));
                for (int file = 0; file < files; file++) {
                    zip.putNextEntry(new ZipEntry("content/values/" + file + ".json"));
                    for (int i = 0; i < (files == 1 ? 100 : 15); i++) {
                        zip.write(megabyte);
                    }
                }
            }
        }
        wayfare.write("mods/dense/mod.json", mod.formatted("dense"));
        wayfare.write("mods/dense/content/triggers.json", "{\"t\": {\"do\": [" + "0,".repeat(8_000_000) + "]}}");
        wayfare.write("mods/prose/mod.json", mod.formatted("prose"));
        wayfare.write(
                "mods/prose/content/random-events.json",
                IntStream.range(0, 15_000)
                        .mapToObj(i -> "\"e%d\": {\"stat\": \"food\", \"value\": 1, \"text\": \"%s\"}"
                                .formatted(i, "word ".repeat(210)))
                        .collect(Collectors.joining(",", "{", "}")));
        ProcessBuilder process = wayfare.process("run wasteland --seed 1 --mods mods --json");
        process.environment().merge("JAVA_OPTS", " -Xmx256m", String::concat);
        Installation.Result result = wayfare.run(process, "");
        assertThat(result.problems())
                .satisfiesExactly(
                        dense -> assertThat(dense).contains("dense", "do not fit", "-Xmx"),
                        one -> assertThat(one).contains("files-1", "16 MB, which is the limit"),
                        many -> assertThat(many).contains("files-20", "128 MB unpacked, which is the limit"));
        assertThat(result.json().get("mods").toString()).endsWith("\"wasteland\",\"prose\"]");
    }
}
