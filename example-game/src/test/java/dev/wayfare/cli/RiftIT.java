package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The brawler from the command line. */
class RiftIT {
    @Test
    void theDefaultBotFightsToAnEndingAndASaveFromTheMiddleEndsTheSame(@TempDir Path work) throws IOException {
        Installation wayfare = new Installation(Installation.BUILT, work);
        JsonObject whole = wayfare.run("run rift --seed 1 --json").json();
        assertThat(whole.get("ending").getAsString()).isEqualTo("sealed");

        assertThat(wayfare.run("run rift --seed 1 --max-ticks 200 --save fight.json")
                        .status())
                .isZero();
        ProcessBuilder elsewhere = wayfare.process("run rift --load fight.json --json");
        elsewhere.environment().put("JAVA_HOME", Tools.otherJava().toString());
        assertThat(wayfare.run(elsewhere, "").json().get("hash")).isEqualTo(whole.get("hash"));
    }

    @Test
    void theTerminalSaysThatItNeedsTheBrowser(@TempDir Path work) {
        Installation wayfare = new Installation(Installation.BUILT, work);
        Installation.Result played = wayfare.type("play rift --terminal", "q\n");
        assertThat(played.out()).contains("This setting needs the browser");
        assertThat(played.status()).isZero();
    }
}
