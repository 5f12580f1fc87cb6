package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Stat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTest extends Fixture {
    /** Writes a mod that plays only when it is named. */
    private void library(String id, String fields) {
        file("lib/.keep", "");
        file("lib/" + id + "/mod.json", "{'id': '" + id + "', 'version': '1.0.0', " + fields + "}");
        file("lib/unused/mod.json", "{'id': 'unused', 'version': '1.0.0'}");
        builder.plugins(folder.resolve("lib"));
    }

    private String reason(Engine engine, String id) {
        return engine.mods().stream()
                .filter(mod -> mod.id().equals(id))
                .findFirst()
                .orElseThrow()
                .reason();
    }

    @Test
    void theOrderIsPluginsThenTheSettingThenAddOnsEachAfterWhatItNeeds() {
        mod("base", "'setting': true, 'plugins': ['zebra', 'ant']");
        library("zebra", "'requires': {'root': '^1.0.0'}");
        library("ant", "");
        library("root", "");
        library("tool", "");
        mod("a", "'requires': {'base': '*', 'tool': '*'}, 'optional': {'c': '*', 'absent': '*'}");
        addOn("b");
        mod("c", "");
        Engine engine = engine();
        assertThat(engine.problems()).isEmpty();
        assertThat(ids(engine, Mod.Status.ACTIVE))
                .containsExactly("root", "zebra", "ant", "base", "c", "tool", "a", "b");
        assertThat(ids(engine, Mod.Status.INACTIVE)).containsExactly("unused");
    }

    @Test
    void anAddOnThatDoesNotFitIsInactiveWhichIsNoProblem() {
        mod("other", "'setting': true");
        mod("for-other", "'requires': {'other': '*'}");
        library("tool", "");
        mod("needs-tool", "'requires': {'tool': '*'}");
        mod("needs-stat", "");
        content("needs-stat", "values", "{'v': 'mana'}");
        builder.plugin("uses-stat", setup -> setup.use(Stat.named("mana")));
        Engine engine = engine();
        assertThat(engine.problems())
                .map(Problem::mod)
                .as("only a host is told of its own plugin")
                .containsExactly("uses-stat");
        assertThat(ids(engine, Mod.Status.ACTIVE)).containsExactly("base");
        assertThat(reason(engine, "uses-stat")).contains("\"mana\"");
    }

    @Test
    void aSettingBuildsOnAnotherWithoutItsAddOns() {
        mod("base", "'setting': true, 'plugins': ['old'], 'ticksPerSecond': 5");
        library("old", "");
        library("new", "");
        addOn("for-base");
        mod("sequel", "'setting': true, 'requires': {'base': '*'}, 'plugins': ['new']");
        builder.setting("sequel");
        Game game = game();
        assertThat(ids(game.engine(), Mod.Status.ACTIVE)).containsExactly("new", "base", "sequel");
        assertThat(get(game, "x")).isEqualTo(10);
        assertThat(game.ticksPerSecond()).hasValue(5);
    }

    @Test
    void whatASettingRemovesPutsToSleepOnlyWhatTheOtherMadeOfIt() {
        mod("base", "'setting': true");
        content("base", "values", "{'twice': '2 * x', 'more': {'terms': {'t': 'twice + 1'}, 'shown': true}}");
        mod("sequel", "'setting': true, 'requires': {'base': '*'}");
        content("sequel", "stats", "{'x': null}");
        builder.setting("sequel");
        assertThat(problems()).isEmpty();
        content("sequel", "values", "{'own': {'terms': {'t': 'x'}, 'shown': true}}");
        assertThat(onlyProblem().toString()).contains("sequel", "no stat or value is named \"x\"");
    }

    @Test
    void aBadModStopsOnlyItselfAndThoseThatRequireIt() {
        addOn("good");
        mod("lonely", "'requires': {'base': '*', 'ghost': '*'}");
        mod("picky", "'requires': {'base': '^2.0.0'}");
        mod("garbled", "'requires': {'base': 'latest!'}");
        mod("hen", "'requires': {'base': '*', 'egg': '*'}");
        mod("egg", "'requires': {'base': '*', 'hen': '*'}");
        mod("rival", "'requires': {'base': '*'}, 'conflicts': ['good']");
        addOn("typo");
        content("typo", "stats", "{'x': {'start': 99}, 'z': {'strat': 1}}");
        mod("follower", "'requires': {'base': '*', 'typo': '*'}");
        builder.plugin("thrower", setup -> {
            throw new IllegalStateException("oops");
        });
        bytes("empty.jar", new byte[0]);
        file("readme.txt", "hello");
        Engine engine = engine();
        assertThat(ids(engine, Mod.Status.ACTIVE)).containsExactly("base", "good");
        assertThat(get(engine.newGame(1), "x")).isEqualTo(10);
        Map<String, String> causes = Map.of(
                "lonely", "\"ghost\", which is missing",
                "picky", "^2.0.0, but 1.0.0 is installed",
                "garbled", "not a range",
                "hen", "cycle",
                "egg", "cycle",
                "rival", "conflicts with \"good\"",
                "typo", "Did you mean \"start\"?",
                "follower", "\"typo\", which was rejected",
                "thrower", "oops",
                "empty", "damaged");
        assertThat(ids(engine, Mod.Status.REJECTED)).containsExactlyInAnyOrderElementsOf(causes.keySet());
        causes.forEach((id, cause) -> assertThat(engine.problems())
                .anyMatch(
                        problem -> id.equals(problem.mod()) && problem.message().contains(cause)));
    }

    @Test
    void anAddOnWhosePatchBreaksAnotherModIsTheOneAtFault() {
        content("base", "values", "{'v': 'x + 1'}");
        addOn("a-harmless");
        addOn("breaker");
        content("breaker", "stats", "{'x': null}");
        addOn("z-harmless");
        assertThat(onlyProblem().toString()).contains("breaker, content/stats.json:1:2", "break base", "\"x\"");
        assertThat(ids(engine(), Mod.Status.ACTIVE)).containsExactly("base", "a-harmless", "z-harmless");
    }

    @Test
    void aHarmlessPatchIsNotBlamedForTheEntryThatItFoundBroken() {
        addOn("a-bad");
        content("a-bad", "stats", "{'x': {'min': 50}}");
        mod("z-good", "'requires': {'base': '*'}, 'optional': {'a-bad': '*'}");
        content("z-good", "stats", "{'x': {'label': 'Ex'}}");
        assertThat(onlyProblem().mod()).isEqualTo("a-bad");
        assertThat(ids(engine(), Mod.Status.ACTIVE)).containsExactly("base", "z-good");
    }

    @Test
    void whatAnAddOnBringsComesJustBeforeItAndIsNeverAnotherSetting() {
        library("aid", "");
        addOn("m");
        mod("z", "'requires': {'base': '*', 'aid': '*'}");
        mod("other", "'setting': true");
        mod("for-other", "'requires': {'other': '*'}");
        mod("greedy", "'requires': {'base': '*', 'for-other': '*'}");
        assertThat(ids(game().engine(), Mod.Status.ACTIVE)).containsExactly("base", "m", "aid", "z");
    }

    @Test
    void replacingAPluginListExcusesOnlyTheContentThatWasWrittenForIt() {
        mod("base", "'setting': true, 'plugins': ['old']");
        library("old", "");
        content("base", "values", "{'v': {'terms': {'t': 'magic()'}, 'shown': true}}");
        mod("sequel", "'setting': true, 'requires': {'base': '*'}, 'plugins': []");
        builder.setting("sequel");
        assertThat(problems()).isEmpty();
        content("sequel", "values", "{'w': 'flor(x)'}");
        assertThat(onlyProblem().toString()).contains("sequel", "Did you mean \"floor\"?");
    }

    @Test
    void anAddOnThatNamesNoSettingAndPatchesAPageThatIsNotHereIsInactive() {
        mod("guest", "");
        content("guest", "dialogs", "{'market': {'choices': {'steal': {'text': 'Steal'}}}}");
        assertThat(ids(game().engine(), Mod.Status.INACTIVE)).containsExactly("guest");
    }

    @Test
    void theHigherOfTwoCopiesPlaysAndAZipMayWrapOneFolder() throws IOException {
        addOn("twice");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a copy.ZIP")))) {
            for (Map.Entry<String, String> entry : Map.of(
                            "w/mod.json", "{\"id\": \"twice\", \"version\": \"1.10\"}",
                            "w/content/stats.json", "{\"x\": {\"start\": 5}}",
                            "__MACOSX/w/._mod.json", "junk")
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        assertThat(onlyProblem().toString()).startsWith("warning").contains("1.10.0", "1.0.0");
        assertThat(get(engine().newGame(1), "x")).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"0.9.0, 1.1.0", "1.0.0, 1.0.0", "1.0.1, 1.0.1", "1.2.0, 1.2.0"})
    void somebodysOwnBuildOfAVersionStillPlaysInPlaceOfOneThatStandsForIt(String own, String plays) {
        file("a/mod.json", "{'id': 'w', 'version': '1.1.0', 'standsFor': '1.0.0'}");
        file("b/mod.json", "{'id': 'w', 'version': '" + own + "'}");
        assertThat(engine().mods())
                .filteredOn(mod -> mod.id().equals("w") && mod.status() == Mod.Status.ACTIVE)
                .map(Mod::version)
                .containsExactly(plays);
    }

    @Test
    void contentThatNeedsAMissingPluginLiesDormantWithOneWarning() {
        scripts();
        mod("base", "'setting': true, 'plugins': ['magic']");
        content("base", "spells", "{'zap': {}}");
        content("base", "rules", "{'magic': {'power': 3}}");
        content(
                "base",
                "scripts",
                "{'a': {'on': 'start', 'do': ['x = 0', 'cast(`zap`)']}, 'b': {'on': 'start', 'do': 'x += 1'}}");
        assertThat(onlyProblem().toString()).startsWith("warning").contains("\"magic\" is not installed");
        assertThat(get(engine().newGame(1), "x")).isEqualTo(11);
    }

    @Test
    void leavingAModOutTakesOutWhatRequiresIt() {
        mod("base", "'setting': true, 'plugins': ['tool']");
        library("tool", "");
        mod("extra", "'requires': {'base': '*', 'tool': '*'}");
        builder.without("tool");
        assertThat(ids(game().engine(), Mod.Status.ACTIVE)).containsExactly("base");
    }

    @ParameterizedTest
    @CsvSource({"base, it is the setting", "tool, base requires it", "tol, Did you mean \"tool\"?"})
    void someModsCannotBeLeftOut(String id, String message) {
        mod("base", "'setting': true, 'requires': {'tool': '*'}");
        library("tool", "");
        builder.without(id);
        assertThatThrownBy(this::engine)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSettingStatesItsGoalItsSeatsItsPaceAndItsPlaceInTheList() {
        assertThat(engine().goal()).isEmpty();
        mod("sequel", "'setting': true, 'goal': 'Win', 'players': 2, 'auto': true, 'rank': 1");
        mod("also", "'setting': true");
        Engine engine = builder.setting("sequel").build();
        try (engine;
                Catalog catalog = builder.catalog()) {
            assertThat(say(engine.newGame(1), engine.goal().orElseThrow())).isEqualTo("Win");
            assertThat(engine.players()).isEqualTo(2);
            assertThat(engine.firstAuto()).isNotEqualTo(Driver.Auto.OFF);
            assertThat(catalog.settings()).map(Mod::id).containsExactly("sequel", "also", "base");
        }
        mod("sequel", "'setting': true, 'players': 5");
        assertThat(problems().toString()).contains("a whole number from 1 to 4");
    }
}
