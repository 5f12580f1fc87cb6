package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Playback;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("heavy")
class SavesIT {
    static final String CRASH = """
            public void init(Setup setup) {}
            public void update(WorldState world) { if (world.ticks() == 30) deep(); }
            int deep() { return deep() + 1; }""";
    static final String HANG = """
            public void init(Setup setup) {}
            public void update(WorldState world) { while (world.ticks() == 30) java.util.concurrent.locks.LockSupport.park(); }""";

    private static final Path SAMPLES = Installation.CHECKOUT.resolve("docs/samples");

    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void findTheDistribution() {
        wayfare = new Installation(Installation.BUILT, work);
    }

    private Installation.Result type(String arguments, String lines) {
        return wayfare.type("play --terminal " + arguments, lines.replace('|', '\n') + "\n");
    }

    /** For lines that name a file in the working folder, and for a game that hangs. */
    private Installation.Result typeInAProcess(String arguments, String lines) {
        return wayfare.run(wayfare.process("play --terminal " + arguments), lines.replace('|', '\n') + "\n");
    }

    @Test
    void theSamplesOfFormatOneOpenAndPlayOnToTheSameEnd() {
        try (Engine engine = Installation.builder().build()) {
            Game game = engine.load(SAMPLES.resolve("wasteland-save-1.json"));
            assertThat(game.prompt().orElseThrow().page()).isEqualTo("shop");
            Autoplay.of(new RandomBot()).play(game);
            Playback playback = engine.replay(SAMPLES.resolve("wasteland-replay-1.json"), shown -> {});
            assertThat(playback.problems()).isEmpty();
            Autoplay.of(new RandomBot()).play(playback.game());
            assertThat(game.hash()).isEqualTo(playback.game().hash()).isEqualTo("9c70a6aa80967257180511ce4047b36f");
        }
    }

    @Test
    void aReplayGivesWhatRunGaveOrNamesWhereItDiffers() throws IOException {
        JsonObject run = wayfare.run("run wasteland --seed 5 --without bandits --record r.json --json")
                .json();
        assertThat(wayfare.run("replay r.json --json").json()).isEqualTo(run);
        wayfare.write("more/greed/mod.json", "{\"id\": \"greed\", \"version\": \"1.0.0\"}");
        wayfare.write("more/greed/content/values.json", "{\"rations\": {\"terms\": {\"more\": \"food < 300\"}}}");
        Installation.Result differs = wayfare.run("replay r.json --mods more");
        assertThat(differs.status()).isEqualTo(1);
        assertThat(differs.err())
                .containsPattern("first differs at step \\d+ \\(tick 101\\): stats.food is \\d+, but was \\d+");
    }

    @Test
    void runWarnsOfEachModThatHasChangedUnderASave() {
        String save = SAMPLES.resolve("wasteland-save-1.json").toString();
        ProcessBuilder run = wayfare.process("run wasteland --without shops --json --load");
        run.command().add(save);
        Installation.Result result = wayfare.run(run, "");
        assertThat(result.status()).isZero();
        assertThat(result.problems())
                .satisfiesExactly(
                        removed -> assertThat(removed).contains("\"mod\":\"shops\"", "no longer plays"),
                        closed -> assertThat(closed).contains("(shop)", "was closed"));
    }

    @Test
    void hashesAgreeAcrossJvmsAndUnderATurkishLocale() throws IOException {
        Path other = Tools.otherJava();
        String here = wayfare.run("run wasteland --seed 3 --record r.json --json")
                .json()
                .get("hash")
                .getAsString();
        for (String command : List.of("run wasteland --seed 3 --json", "replay r.json --json")) {
            ProcessBuilder elsewhere = wayfare.process(command);
            elsewhere.environment().put("JAVA_HOME", other.toString());
            elsewhere.environment().put("JAVA_OPTS", "-Duser.language=tr -Duser.country=TR -Duser.home=" + work);
            Installation.Result result = wayfare.run(elsewhere, "");
            assertThat(result.json().get("hash").getAsString()).isEqualTo(here);
            assertThat(result.problems()).isEmpty();
            assertThat(result.err()).isEmpty();
        }
    }

    @Test
    void aWriteThatRunsOutOfRoomLeavesTheOldSaveWhole() throws IOException {
        wayfare.run("run wasteland --seed 1 --max-ticks 9 --save saves/s.json");
        String old = Files.readString(work.resolve("saves/s.json"));
        ProcessBuilder cramped = wayfare.process("run wasteland --seed 3 --json --save saves/s.json");
        cramped.command().addAll(0, List.of("bash", "-c", "ulimit -f 4 && exec \"$@\"", "bash"));
        cramped.environment().merge("JAVA_OPTS", " -XX:-UsePerfData", String::concat);
        Installation.Result result = wayfare.run(cramped, "");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.problems()).singleElement().asString().contains("saves/s.json", "cannot write", "unharmed");
        assertThat(work.resolve("saves/s.json")).hasContent(old);
        assertThat(work.resolve("saves").toFile().list()).containsExactly("s.json");
    }

    @Test
    void aKillDuringSavingLeavesALoadableSave() {
        ProcessBuilder script = wayfare.process("")
                .command(
                        Installation.CHECKOUT
                                .resolve("example-game/src/test/kill-while-saving")
                                .toString(),
                        "4");
        assertThat(wayfare.run(script, "").out()).startsWith("4 kills");
    }

    @Test
    void theTerminalAutosavesContinuesAndHasSlotsExportAndImport() {
        assertThat(typeInAProcess("wasteland --seed 7", "1|s|1|at the wells|s|1|at the wells|2|s|3|out.json|q")
                        .out())
                .contains("Saved: at the wells", "There is already", "out.json");
        assertThat(type("wasteland", "1|q").out()).containsSubsequence("1. Continue [Day 4", "Water the oxen");
        assertThat(typeInAProcess("wasteland --seed 1", "s|2|3|s|4|nothing.json|s|4|out.json|q")
                        .out())
                .containsSubsequence("at the wells [Day 4", "nothing.json: cannot read", "Water the oxen");
        assertThat(type("--load out.json --without shops", "q").out()).contains("The mod shops no longer plays");
    }

    @Test
    void leavingAGameThatCannotBeSavedOffersAnExportFirst() throws IOException {
        wayfare.write("blocked", "");
        Installation.Result result = typeInAProcess("wasteland --seed 7 --home blocked", "1|q|1|rescued.json|q|2");
        assertThat(result.out()).containsSubsequence("could not be saved", "1. Export to a file", "Saved:");
        assertThat(result.err()).contains("could not be saved");
        assertThat(type("--load rescued.json", "q").out()).contains("Water the oxen");
    }

    @Test
    void afterAFaultOneFileReproducesItAndThePlayerGoesOnWithoutTheMod() throws IOException {
        new Jar(work, "crash").plugin("Crash", CRASH).writeTo(work.resolve("more/crash.jar"));
        String played = type("wasteland --seed 7 --mods more", "1|1|q").out();
        assertThat(played)
                .containsSubsequence(
                        "error: crash: threw StackOverflowError",
                        "1. Go on without crash",
                        "2. Save and quit",
                        "Water the oxen");
        Matcher replay = Pattern.compile("reproduces this is in (.*)").matcher(played);
        assertThat(replay.find()).isTrue();
        Installation.Result again = wayfare.run("replay " + replay.group(1) + " --mods more --json");
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.problems()).singleElement().asString().contains("crash", "StackOverflowError");
    }

    @Test
    void aModThatNeverReturnsIsNamedAndTheLastAutosaveStands() throws IOException {
        new Jar(work, "hang").plugin("Hang", HANG).writeTo(work.resolve("more/hang.jar"));
        CompletableFuture<Installation.Result> run =
                CompletableFuture.supplyAsync(() -> wayfare.launch("run wasteland --mods more --json"));
        Installation.Result stuck = typeInAProcess("wasteland --seed 7 --mods more", "1");
        assertThat(stuck.status()).isEqualTo(1);
        assertThat(stuck.err()).startsWith("error: hang: it has not returned");
        assertThat(run.join().problems()).singleElement().asString().contains("\"hang\"", "has not returned");
        assertThat(type("wasteland", "1|q").out()).contains("Water the oxen");
    }
}
