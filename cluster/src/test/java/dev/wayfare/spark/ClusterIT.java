package dev.wayfare.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives each command to spark-submit and to the distribution, and compares all that they print and write. */
class ClusterIT {
    private static final Path BUILT = Standalone.CHECKOUT.resolve("example-game/target/wayfare");

    @TempDir
    static Path machines;

    private static Standalone cluster;

    @TempDir
    Path work;

    private record Result(int status, String out, String err) {
        String figures() {
            return out.replaceFirst("\"seconds\":[^,]*,", "");
        }
    }

    private interface Meanwhile {
        void run(Process command) throws Exception;
    }

    @BeforeAll
    static void start() throws Exception {
        cluster = new Standalone(machines);
        cluster.addWorkers(2);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Test
    void anAuditWithModsThatOnlyTheDriverHasIsTheSameToTheBit() throws Exception {
        witness();
        write("my mods/wages/mod.json", "{'id': 'wages', 'version': '1', 'requires': {'wasteland': '*'}}");
        write(
                "my mods/wages/content/triggers.json",
                "{'wages': {'on': 'day', 'do': 'money -= crew / 3', 'text': 'Жалованье'}}");
        write("home/mods/rich/mod.json", "{'id': 'rich', 'version': '1', 'requires': {'wasteland': '*'}}");
        write("home/mods/rich/content/stats.json", "{'money': {'start': 900}}");
        write("home/mods.json", "{'order': ['wages', 'rich'], 'disabled': ['random-events']}");

        Result audit = same(
                "audit wasteland --runs 1500 --seed 77 --trace --html page.html --set stats/food/start=250 --mods my_mods",
                "page.html");
        assertThat(audit.status()).isZero();
        assertThat(audit.out())
                .contains("\"runs\":1500", "\"mod\":\"wages\"", "\"mod\":\"witness\"")
                .doesNotContain("\"mod\":\"random-events\"");
        try (Stream<Path> notes = Files.list(work.resolve("notes"))) {
            assertThat(notes.toList())
                    .hasSize(2)
                    .allSatisfy(note -> assertThat(note)
                            .content()
                            .startsWith("file:" + machines.toRealPath())
                            .endsWith(" spark=false ch.qos.logback.classic.LoggerContext"));
        }
    }

    @Test
    void aWorkerThatIsKilledInMidRunChangesNoFigure() throws Exception {
        witness();
        write("notes/hold", "");
        String command = "audit wasteland --runs 800 --mods my_mods";
        Result there = there(command, driver -> {
            long executor = Long.parseLong(Standalone.await(driver, work.resolve("notes/held"), "(\\d+)\\n"));
            Standalone.kill(cluster.workers.stream()
                    .filter(worker -> worker.descendants().anyMatch(child -> child.pid() == executor))
                    .findFirst()
                    .orElseThrow());
        });
        cluster.addWorkers(1);
        assertThat(there.err()).contains("Lost executor");
        assertThat(there.figures())
                .contains("\"runs\":800")
                .isEqualTo(here(command).figures());
    }

    @Test
    void aFaultComesBackWithItsReplay() throws Exception {
        write("trap/mod.json", "{'id': 'trap', 'version': '1', 'requires': {'wasteland': '*'}}");
        write(
                "trap/content/triggers.json",
                "{'trap': {'on': 'day', 'when': 'day == 45', 'do': 'money += 1 / (day - 45)'}}");
        String command = "audit wasteland --runs 600 --mods trap";
        Result there = there(command, unused -> {});
        Matcher fault =
                Pattern.compile("\"mod\":\"trap\",.*?\"replay\":\"(.*?)\"").matcher(there.out());
        assertThat(fault.find()).as(there.err()).isTrue();
        assertThat(there.status()).isOne();
        assertThat(here("replay --mods trap " + fault.group(1)).out())
                .contains("\"mod\":\"trap\"", "content/triggers.json")
                .doesNotContain("differs");
        assertThat(there.figures()).isEqualTo(here(command).figures());
    }

    @Test
    void soAreAComparisonASweepAndATuning() throws Exception {
        witness();
        assertThat(same("compare wasteland --runs 300 --with my_mods/witness.jar --csv both.csv", "both.csv")
                        .status())
                .isZero();
        assertThat(same(
                                "sweep long-haul --runs 8 --option difficulty=cruel --bot explorer --vary stats/food/start=100..500 --steps 3 --html page.html",
                                "page.html")
                        .status())
                .isZero();
        assertThat(same(
                                "tune wasteland --runs 40 --vary stats/food/start=100..900 --target day.mean=23 --out out",
                                "out/tuned/content/stats.json")
                        .out())
                .contains("\"stats/food/start\":");
    }

    @Test
    void ctrlCPrintsTheRangesThatHaveComeBack() throws Exception {
        witness();
        write("notes/hold", "");
        Result stopped = there("audit wasteland --runs 800 --mods my_mods", driver -> {
            Standalone.await(driver, work.resolve("notes/held"), "(\\d+)\\n");
            driver.destroy();
        });
        assertThat(stopped.out())
                .contains("these are the results so far")
                .containsPattern("\"runs\":\\d+,")
                .doesNotContain("\"runs\":800");
    }

    @Test
    void anotherCommandOrAMistakeIsRefused() throws Exception {
        Result play = there("play wasteland", unused -> {});
        assertThat(play.status()).isEqualTo(2);
        assertThat(play.out()).contains("audit, compare, sweep, tune");
        assertThat(same("audit wastland --runs 5").out()).contains("Did you mean");
    }

    private Result same(String command, String... files) throws Exception {
        Result there = there(command, unused -> {});
        List<String> written = new ArrayList<>();
        for (String file : files) {
            assertThat(work.resolve(file)).as(there.out() + there.err()).exists();
            written.add(Files.readString(work.resolve(file)));
            Files.delete(work.resolve(file));
        }
        Result here = here(command);
        assertThat(there.figures()).as(there.err()).isEqualTo(here.figures());
        assertThat(there.status()).isEqualTo(here.status());
        for (int i = 0; i < files.length; i++) {
            assertThat(written.get(i)).isEqualTo(Files.readString(work.resolve(files[i])));
        }
        return there;
    }

    private Result there(String command, Meanwhile meanwhile) throws Exception {
        return run(cluster.submit(words(command)), meanwhile);
    }

    private Result here(String command) throws Exception {
        ProcessBuilder wayfare =
                new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-jar", BUILT + "/lib/wayfare.jar");
        wayfare.command().addAll(words(command));
        return run(wayfare, unused -> {});
    }

    private static List<String> words(String command) {
        return Arrays.stream((command + " --home home --json").split(" ", 0))
                .map(word -> word.replace("my_mods", "my mods"))
                .toList();
    }

    private Result run(ProcessBuilder command, Meanwhile meanwhile) throws Exception {
        Path out = Files.createTempFile(work, "out", "");
        Path err = Files.createTempFile(work, "err", "");
        Process process = command.directory(work.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            meanwhile.run(process);
            return new Result(Standalone.status(process), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }

    private void write(String path, String json) throws IOException {
        Files.createDirectories(work.resolve(path).getParent());
        Files.writeString(work.resolve(path), json.replace('\'', '"'));
    }

    /** Builds the jar mod. */
    private void witness() throws IOException {
        Path notes = Files.createDirectories(work.resolve("notes"));
        String source = Files.readString(Standalone.CHECKOUT.resolve("cluster/src/test/resources/Witness.java"));
        Path file = Files.writeString(work.resolve("Witness.java"), source.replace("__NOTES__", notes.toString()));
        write("classes/mod.json", "{'id': 'witness', 'version': '1', 'requires': {'wasteland': '*'}}");
        write("classes/META-INF/extensions.idx", "example.Witness");
        String classes = work.resolve("classes").toString();
        assertThat(tool(
                        "javac",
                        "--release",
                        "17",
                        "-proc:none",
                        "-cp",
                        BUILT + "/lib/wayfare.jar",
                        "-d",
                        classes,
                        file.toString()))
                .isZero();
        assertThat(tool(
                        "jar",
                        "cf",
                        Files.createDirectories(work.resolve("my mods")) + "/witness.jar",
                        "-C",
                        classes,
                        "."))
                .isZero();
    }

    private static int tool(String name, String... arguments) {
        return ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments);
    }
}
