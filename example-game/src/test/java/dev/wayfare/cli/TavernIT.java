package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A match from the command line, with ode4j loaded from inside its plugin's jar. */
class TavernIT {
    @Test
    void aMatchEndsAndReplaysToTheSameHashOnTheOtherJava(@TempDir Path work) throws IOException {
        Installation wayfare = new Installation(Installation.BUILT, work);
        Installation.Result played = wayfare.run("run tavern-dice --seed 3 --record r.json --json");
        JsonObject match = played.json();
        assertThat(played.status()).isZero();
        assertThat(match.get("ending").getAsString()).isIn("blue", "orange", "red", "ivory", "tie");

        ProcessBuilder elsewhere = wayfare.process("replay r.json --json");
        elsewhere.environment().put("JAVA_HOME", Tools.otherJava().toString());
        Installation.Result replayed = wayfare.run(elsewhere, "");
        assertThat(replayed.problems()).isEmpty();
        assertThat(replayed.json().get("hash")).isEqualTo(match.get("hash"));
        assertThat(replayed.err()).isEmpty();
    }

    @Test
    void theTerminalTakesAThrowAsNumbersAndAsksAgainForOneOutOfRange(@TempDir Path work) {
        Installation wayfare = new Installation(Installation.BUILT, work);
        String keys = "1 1 7 .5 0 0,5 55 q ".replace(' ', '\n');
        assertThat(wayfare.type("play tavern-dice --terminal --seed 4", keys).out())
                .containsSubsequence("must be a number from 0 to 1", "Pitch", "The Stranger throws a 2 into the zone.");
    }
}
