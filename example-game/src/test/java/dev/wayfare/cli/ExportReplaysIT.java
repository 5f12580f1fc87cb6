package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A page and a JVM play each other's replays, and check every step. */
class ExportReplaysIT extends ExportBrowsing {
    /** In the opposite order to {@link ExportPlayIT}, so that two test JVMs compile different settings. */
    @ParameterizedTest
    @CsvSource({
        "tavern-dice, 40",
        "rift, 1500",
        "critters, 500",
        "ascent, 150",
        "starlanes, 1500",
        "wasteland, 1500",
        "long-haul, 1000"
    })
    void aShippedSettingIsEqualAtEveryStep(String setting, int steps) throws IOException {
        openFromDisk(new Exports(work).write(setting, "page"));

        assertEqualBothWays(setting, steps);
    }

    @Test
    void soIsAnAuthorsOwnAndAStepThatDiffersIsNamed() throws IOException {
        openFromDisk(Lamp.in(work).export("page"));

        JsonObject replay = assertEqualBothWays("lamp", 300);

        JsonArray checks = replay.getAsJsonArray("checks");
        checks.set(100, new JsonPrimitive(checks.get(100).getAsString().replace("=", "=9")));
        assertThat(ask("replay", replay.toString()).get("problems").toString()).contains("first differs at step 100");
    }

    /** Returns the JVM's replay. */
    private JsonObject assertEqualBothWays(String setting, int steps) throws IOException {
        JsonObject ours = wayfare.run(
                        "run " + setting + " --mods mods --seed 5 --json --record jvm.json --max-steps " + steps)
                .json();
        JsonObject replay = checked(Files.readString(work.resolve("jvm.json")));
        JsonObject replayed = ask("replay", replay.toString());
        assertThat(replayed.getAsJsonArray("problems")).isEmpty();
        assertThat(replayed.get("hash")).isNotNull().isEqualTo(ours.get("hash"));

        JsonObject theirs = ask("run", "{\"seed\": 6, \"checked\": true, \"steps\": " + steps + "}");
        assertThat(theirs.getAsJsonArray("problems")).isEmpty();
        wayfare.write("page.json", checked(theirs.get("replay").getAsString()).toString());
        Installation.Result back = wayfare.run("replay page.json --mods mods --json");
        assertThat(back.status()).as(back.out()).isZero();
        assertThat(back.json().get("hash")).isEqualTo(theirs.get("hash"));
        return replay;
    }

    private static JsonObject checked(String text) {
        JsonObject replay = JsonParser.parseString(text).getAsJsonObject();
        assertThat(replay.getAsJsonArray("checks")).hasSizeGreaterThan(15);
        return replay;
    }
}
