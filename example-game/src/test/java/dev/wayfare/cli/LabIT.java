package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lab's commands, from the built distribution. */
class LabIT {
    private static final String LIFE = " --mods " + Installation.CHECKOUT.resolve("benchmarks/life/mod");

    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void install() {
        wayfare = new Installation(Installation.BUILT, work);
    }

    private static double figure(JsonObject json, String... path) {
        JsonElement found = json;
        for (String step : path) {
            found = found.getAsJsonObject().get(step);
        }
        return found.getAsDouble();
    }

    @Test
    @Tag("heavy")
    void aMillionLivesFitInASmallHeapAndMatchTheFlatModel() {
        ProcessBuilder process = wayfare.process("audit bench-life --runs 1000000 --json" + LIFE);
        process.environment().put("JAVA_OPTS", "-Xmx128m -Duser.home=" + work);
        JsonObject audit = wayfare.run(process, "").json();
        assertThat(figure(audit, "endings", "old-age")).isEqualTo(1e6);
        assertThat(figure(audit, "stats", "stones", "mean")).isCloseTo(52.95, within(0.15));
        assertThat(figure(audit, "stats", "mood", "mean")).isCloseTo(41.95, within(0.15));
    }

    @Test
    void anAuditWritesItsPageAndTablesAndFailsOnAnExpectation() {
        Installation.Result audit = wayfare.launch(
                "audit wasteland --runs 100 --html out/a.html --csv out/a.csv --expect day.p50>5 --expect share.starved<0.1 --json");
        assertThat(audit.status()).isEqualTo(1);
        assertThat(audit.problems())
                .singleElement()
                .asString()
                .contains("expected share.starved<0.1, but share.starved is 0.");
        assertThat(audit.json().keySet()).contains("milestones", "entries", "choices", "odds", "sources", "seeds");
        assertThat(work.resolve("out/a.html"))
                .content()
                .contains("Games still going", "Stats over time", "the longest")
                .doesNotContain("http:", "src=");
        assertThat(work.resolve("out/a.csv")).content().contains("sources,food,wasteland,rules/movement,0,");
    }

    @Test
    void compareTakesAnAddOnEvenIfItIsInstalledOrAnEditedCopyButNotOneThatDoesNotPlay() throws IOException {
        wayfare.write("gift/mod.json", "{\"id\": \"gift\", \"version\": \"1\", \"requires\": {\"bench-life\": \"*\"}}");
        wayfare.write("gift/content/triggers.json", "{\"gift\": {\"on\": \"end\", \"do\": \"stones += 7\"}}");
        wayfare.write("edit/mod.json", Files.readString(work.resolve("gift/mod.json")));
        wayfare.write("edit/content/triggers.json", "{\"gift\": {\"on\": \"end\", \"do\": \"stones += 9\"}}");
        Map.of("gift", 7.0, "gift --mods gift", 7.0, "edit --mods gift", 2.0).forEach((with, gain) -> {
            Installation.Result result =
                    wayfare.run("compare bench-life --runs 50 --json --expect mood.diff==0 --with " + with + LIFE);
            assertThat(result.problems()).isEmpty();
            assertThat(figure(result.json(), "stats", "stones", "low")).isCloseTo(gain, within(1e-9));
            assertThat(figure(result.json(), "stats", "stones", "high")).isCloseTo(gain, within(1e-9));
        });
        assertThat(wayfare.run("compare wasteland --runs 5 --with gift" + LIFE))
                .matches(result -> result.status() == 1 && result.err().contains("it is an add-on for bench-life"));
    }

    @Test
    void whyAndFindAnswerAndTheReplayPlays() {
        JsonObject why = wayfare.run("why bench-life storylets/e1 --runs 50 --json" + LIFE)
                .json();
        JsonObject age = why.getAsJsonArray("clauses").get(0).getAsJsonObject();
        assertThat(age.get("text").getAsString() + " " + age.get("held")).isEqualTo("age >= 37 0.64");
        JsonObject found =
                wayfare.run("find starlanes --until ending()=='won' --json").json();
        JsonObject again = wayfare.run("replay --json " + found.get("replay").getAsString())
                .json();
        assertThat(again.get("ending").getAsString()).isEqualTo("won");
        assertThat(again.get("seed")).isEqualTo(found.get("seed"));
    }

    @Test
    void theLookaheadBotOutlivesTheRandomOne() {
        double days = figure(
                wayfare.run("audit wasteland --runs 40 --bot lookahead --max-steps 6000 --json")
                        .json(),
                "stats",
                "day",
                "mean");
        assertThat(days).isGreaterThan(25);
    }

    @Test
    void eachFaultHasAReplayAndAPluginsBotPlaysAndAHangIsNamed() throws IOException {
        new Jar(work, "shaky")
                .plugin(
                        "P",
                        "public void init(Setup s) {} public void update(WorldState w) { if (w.random().chance(0.01)) throw new Error(\"oops\"); }")
                .writeTo(work.resolve("shaky.jar"));
        new Jar(work, "first").compile("B", """
                import dev.wayfare.api.*;
                @org.pf4j.Extension public class B implements Bot {
                    public String name() { return "first"; }
                    public java.util.Optional<Input> decide(Game game, RandomStream random) {
                        while (game.seed() == 99) {}
                        return game.prompt().map(prompt -> Input.Answer.to(prompt, "a"));
                    }
                }""").writeTo(work.resolve("first.jar"));
        Installation.Result audit =
                wayfare.run("audit bench-life --runs 10 --bot first --mods shaky.jar --mods first.jar --json" + LIFE);
        assertThat(audit.status()).isEqualTo(1);
        List<JsonElement> faults = audit.json().getAsJsonArray("faults").asList();
        assertThat(faults)
                .hasSizeBetween(2, 9)
                .map(fault -> Path.of(fault.getAsJsonObject().get("replay").getAsString()))
                .doesNotHaveDuplicates()
                .allMatch(Files::exists);
        String replay = faults.get(1).getAsJsonObject().get("replay").getAsString();
        assertThat(wayfare.run("replay " + replay + " --mods shaky.jar" + LIFE).err())
                .contains("shaky", "oops");
        assertThat(wayfare.launch("audit bench-life --runs 200 --bot first --mods first.jar" + LIFE)
                        .err())
                .contains("first: it has not returned");
    }
}
