package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Setting, sweeping and tuning numbers, from the built distribution. */
class TuningIT {
    @TempDir
    Path work;

    private Installation wayfare;

    @BeforeEach
    void install() {
        wayfare = new Installation(Installation.BUILT, work);
    }

    @Test
    void aSetPlaysAsAnAddOnWouldAndAReplayKeepsIt() throws IOException {
        wayfare.write("rich/mod.json", "{\"id\": \"rich\", \"version\": \"1\", \"requires\": {\"starlanes\": \"*\"}}");
        wayfare.write("rich/content/stats.json", "{\"credits\": {\"start\": 900}}");
        String audit = "audit starlanes --runs 50 --json";
        assertThat(wayfare.run(audit + " --set stats/credits/start=900").json().get("stats"))
                .isEqualTo(wayfare.run(audit + " --mods rich").json().get("stats"))
                .isNotEqualTo(wayfare.run(audit).json().get("stats"));

        assertThat(wayfare.run("run starlanes --seed 3 --set stats/credits/start=900 --record rich.json")
                        .status())
                .isZero();
        assertThat(work.resolve("rich.json")).content().contains("stats/credits/start");
        Installation.Result replayed = wayfare.run("replay rich.json --json");
        assertThat(replayed.problems()).isEmpty();
        assertThat(replayed.status()).isZero();
    }

    @Test
    void compareSetsOnlyItsSecondSide() {
        assertThat(wayfare.run("compare wasteland --runs 200 --set stats/food/start=900 --expect day.low>0")
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stats/credit/start=1  | Did you mean "credits"?
            stats/credits/strat=1 | Did you mean "start"?
            stat/credits/start=1  | Did you mean "stats"?
            credits=1             | Write KIND/ID/FIELD
            """)
    void aWrongPathIsNamed(String set, String message) {
        Installation.Result result = wayfare.run("check starlanes --set " + set);
        assertThat(result.status()).isNotZero();
        assertThat(result.out() + result.err()).contains(message);
    }

    @Test
    void aSweepDrawsItsCurvesAndWritesATableToEachFile() {
        JsonArray points = wayfare.run(
                        "sweep wasteland --vary stats/food/start=100..500 --steps 3 --runs 50 --html s.html --csv out/ --json")
                .json()
                .getAsJsonArray("points");
        assertThat(points.asList())
                .map(point -> point.getAsJsonObject()
                        .getAsJsonObject("set")
                        .get("stats/food/start")
                        .getAsDouble())
                .containsExactly(100.0, 300.0, 500.0);
        assertThat(points.get(0).getAsJsonObject().keySet()).contains("stats", "endings");
        assertThat(work.resolve("s.html")).content().contains("<svg").doesNotContain("<script");
        assertThat(work.resolve("out/endings.csv"))
                .content()
                .startsWith("\uFEFFstats/food/start,")
                .hasLineCount(4);
    }

    @Test
    @Tag("heavy")
    void starlanesIsTunedToAQuarterOfGamesWon() {
        Installation.Result tuned = wayfare.run("tune starlanes --vary stats/credits/start=150..3000"
                + " --vary values/base_burn=1..5 --vary values/closing_day=49..100"
                + " --target share.won=0.25 --runs 500 --out mine --json");
        assertThat(tuned.problems()).isEmpty();
        assertThat(tuned.json().keySet()).contains("set", "targets", "games");
        assertThat(wayfare.run(
                                "audit starlanes --mods mine --runs 4000 --seed 1000000 --json --expect abs(share.won-0.25)<0.04")
                        .problems())
                .isEmpty();
    }

    @Test
    void tuneKeepsAModThatItHasNotWritten() throws IOException {
        wayfare.write("mine/tuned/mod.json", "{}");
        Installation.Result result =
                wayfare.run("tune starlanes --vary stats/credits/start=100..3000 --target share.won=0.25 --out mine");
        assertThat(result.err()).contains("a mod that tune has not written");
        assertThat(work.resolve("mine/tuned/mod.json")).hasContent("{}");
    }
}
