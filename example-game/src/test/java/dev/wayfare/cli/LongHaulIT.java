package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The balance of the flagship, by the commands in its page of the manual. */
@Tag("heavy")
class LongHaulIT {
    @TempDir
    Path work;

    private JsonObject audit(String arguments) {
        Installation wayfare = new Installation(Installation.BUILT, work);
        ProcessBuilder command = wayfare.process("audit long-haul --json " + arguments);
        // These run long enough to gain by the full compiler.
        command.environment().compute("JAVA_OPTS", (name, options) -> options + " -XX:TieredStopAtLevel=4");
        Installation.Result result = wayfare.run(command, "");
        assertThat(result.problems()).isEmpty();
        assertThat(result.status()).isZero();
        return result.json();
    }

    private static List<String> unseenScenes(JsonObject audit) {
        return audit.getAsJsonArray("never").asList().stream()
                .map(row -> row.getAsJsonObject().get("entry or choice").getAsString())
                .filter(entry -> entry.matches("yarn/\\w+"))
                .toList();
    }

    @Test
    void thePlannerWinsAboutHalfOfItsGames() {
        audit(
                "--bot planner --runs 60 --expect share.cabin+share.steam+share.harvest>=0.4 --expect share.cabin+share.steam+share.harvest<=0.7");
    }

    @Test
    void theRandomBotHardlyWinsEverySceneComesUpAndEachChoiceThatIsBetterHasItsReason() throws IOException {
        JsonObject found = audit(
                "--runs 1200 --trace --expect share.cabin+share.steam+share.harvest<0.05 --expect faulted+unfinished==0");
        assertThat(unseenScenes(found)).isEmpty();
        assertThat(unseenScenes(audit("--runs 1 --trace"))).hasSizeGreaterThan(50);
        String manual = Files.readString(Path.of("../docs/long-haul.md"));
        assertThat(found.getAsJsonArray("better").asList())
                .isNotEmpty()
                .allSatisfy(choice -> assertThat(manual)
                        .contains("| `"
                                + choice.getAsJsonObject()
                                        .get("page")
                                        .getAsString()
                                        .replace("yarn/", "") + "` |"));
    }
}
