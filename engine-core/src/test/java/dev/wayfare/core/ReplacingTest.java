package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Mod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mod takes a plugin's place. */
class ReplacingTest extends Fixture {
    @TempDir
    Path plugins;

    @BeforeEach
    void listThreePlugins() throws IOException {
        for (String id : List.of("roads", "shops", "tolls")) {
            Files.writeString(
                    Files.createDirectory(plugins.resolve(id)).resolve("mod.json"),
                    "{\"id\": \"" + id + "\", \"version\": \"1\"}");
        }
        builder.plugins(plugins);
        mod("base", "'setting': true, 'plugins': ['roads', 'shops', 'tolls']");
        mod("bazaar", "'requires': {'base': '*'}, 'replaces': 'shops'");
    }

    @Test
    void itStandsInTheOthersPlaceWithNoWarningAndThatContentLiesDormant() {
        content("base", "shops", "{'baker': {'price': 1}}");
        assertThat(ids(game().engine(), Mod.Status.ACTIVE)).containsExactly("roads", "bazaar", "tolls", "base");
    }

    @Test
    void ofTwoTheLaterIsRejected() {
        mod("market", "'replaces': ['shops']");
        assertThat(onlyProblem().toString()).contains("market", "bazaar does that already");
        assertThat(ids(engine(), Mod.Status.ACTIVE)).containsExactly("roads", "bazaar", "tolls", "base");
    }

    @Test
    void whatAPlayingModRequiresStays() {
        mod("coupons", "'requires': {'base': '*', 'shops': '*'}");
        assertThat(onlyProblem().toString()).contains("bazaar", "coupons requires that");
        assertThat(ids(engine(), Mod.Status.ACTIVE)).contains("shops", "coupons");
    }

    @Test
    void oneThatBreaksTheSettingIsRejectedAndThePluginComesBack() {
        content("bazaar", "values", "{'x': 1}");
        content("bazaar", "stats", "{'y': {'max': -1}}");
        assertThat(problems()).isNotEmpty().allMatch(problem -> problem.mod().equals("bazaar"));
        assertThat(ids(engine(), Mod.Status.ACTIVE)).containsExactly("roads", "shops", "tolls", "base");
    }
}
