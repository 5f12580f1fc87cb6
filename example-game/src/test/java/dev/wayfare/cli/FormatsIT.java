package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger's format, and what the command line makes of a script. */
class FormatsIT {
    private static final String SCRIPT = """
        title: Gate
        weight: 1
        ---
        Keeper: Halt.
        <<if false>>
            Keeper: Never said.
        <<endif>>
        -> Pass
            <<end through>>
        -> Fly <<if false>>
        ===
        """;

    private Installation wayfare;

    @BeforeEach
    void install(@TempDir Path work) {
        wayfare = new Installation(Installation.BUILT, work);
    }

    private void setting(String plugins) throws IOException {
        wayfare.write(
                "mods/fair/mod.json",
                "{\"id\": \"fair\", \"version\": \"1.0.0\", \"setting\": true, \"plugins\": [" + plugins + "]}");
    }

    @Test
    void aJarBuiltElsewhereBringsAFormatWhoseErrorsPointIntoItsFile() throws IOException {
        new Jar(wayfare.work(), "prices")
                .compile("Prices", Jar.example("Prices.java"))
                .writeTo(wayfare.work().resolve("mods/prices.jar"));
        setting("\"prices\"");
        wayfare.write("mods/fair/content/market.prices", "bread costs 2\ncake costs 3 * bread\n");
        try (Engine engine = Installation.builder()
                .mods(wayfare.work().resolve("mods"))
                .setting("fair")
                .build()) {
            assertThat(engine.newGame(1).value("cake").total()).isEqualTo(6);
        }
        wayfare.write("mods/fair/content/market.prices", "bread costs 2\ncake costs 3 * braed\n");
        assertThat(wayfare.run("check fair --mods mods").err())
                .contains("market.prices:2:16", "Did you mean \"bread\"?", "\n" + " ".repeat(19) + "^^^^^");
    }

    @Test
    void aScriptThatNoPluginReadsGetsAWarning() throws IOException {
        setting("\"storylets\"");
        wayfare.write("mods/fair/content/gate.yarn", SCRIPT);
        Installation.Result result = wayfare.run("check fair --mods mods");
        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("warning", "gate.yarn", "\"yarn\"");
    }

    @Test
    void anAuditListsTheLinesAndOptionsThatNeverCameUp() throws IOException {
        setting("\"storylets\", \"yarn\"");
        wayfare.write("mods/fair/content/gate.yarn", SCRIPT);
        assertThat(wayfare.run("audit fair --mods mods --runs 20 --trace --json")
                        .json()
                        .get("never")
                        .toString())
                .contains("Gate.never-said", "Gate.fly")
                .doesNotContain("Gate.halt", "Gate.pass");
    }
}
