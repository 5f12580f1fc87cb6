package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.wayfare.api.Engine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a host, jars and content that were built against 1.0.0, as they are. When this fails, mend the product and keep the files. */
class OldProgramsIT {
    private static final Path OLD = Installation.CHECKOUT.resolve("example-game/src/test/resources/built-for-1.0.0");

    @TempDir
    Path work;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHostPrintsWhatItDidThenWithTodaysPluginsOrItsOwn(boolean ownPlugins) {
        ProcessBuilder host = new ProcessBuilder(
                Installation.JAVA.resolve("bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Installation.BUILT.resolve("lib") + "/*" + File.pathSeparator + OLD.resolve("host.jar"),
                "old.OldHost",
                (ownPlugins ? OLD : Installation.BUILT).resolve("plugins").toString(),
                OLD.resolveSibling("version-1/wasteland/content.zip").toString(),
                OLD.resolve("mods").toString());
        Installation.Result result = new Installation(Installation.BUILT, work).run(host.directory(work.toFile()), "");
        assertThat(result.out())
                .as(result.err())
                .isEqualToNormalizingNewlines(
                        contentOf(OLD.resolve("output.txt").toFile()));
        assertThat(result.status()).isZero();
    }

    @Test
    void theModsJoinTodaysWasteland() {
        Installation.Result result = new Installation(Installation.BUILT, work)
                .run("audit wasteland --runs 20 --expect crossings.mean>1 --json --mods " + OLD.resolve("mods"));
        assertThat(result.problems()).isEmpty();
        assertThat(result.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ascent", "critters", "rift", "starlanes", "tavern-dice", "wasteland"})
    void anAddOnThatAsksForASettingAtExactlyThatVersionPlays(String setting) throws IOException {
        new Installation(Installation.BUILT, work)
                .write(
                        "mod.json",
                        "{\"id\": \"pinned\", \"version\": \"1\", \"requires\": {\"" + setting + "\": \"1.0.0\"}}");
        try (Engine engine = Installation.builder().mods(work).setting(setting).build()) {
            assertThat(engine.fingerprints()).containsKey("pinned");
        }
    }
}
