package dev.wayfare.critters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Saves;
import dev.wayfare.api.Step;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.creatures.Home;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatchingTest extends Pocket {
    private static final int TRIES = 20_000;
    private static final double[] WEIGHTS = {52, 26, 14, 6.5, 1.5};
    private static final double[] CHANCES = {0.42, 0.28, 0.16, 0.08, 0.04};

    private static void assertNear(int count, int of, double share) {
        assertThat((double) count).isCloseTo(of * share, within(3.5 * Math.sqrt(of * share * (1 - share))));
    }

    @ParameterizedTest
    @CsvSource({"6, false", "18, false", "19, true", "5, true"})
    void nightIsFromSevenToSixOnThePlayersClock(int hour, boolean night) {
        Game game = rig.start(1).clock(NOON, (hour - 12) * 60 + 59).game();
        assertThat(game.engine().inspector().condition("night").test(game.view()))
                .isEqualTo(night);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void raritiesAndCatchesComeAsOftenAsStated(boolean night) {
        rig.content("rules", "{'creatures': {'codex': 1, 'room': 1}}")
                .content("triggers", "{'caught': {'do': 'caught = 1'}}");
        Trial game = rig.start(1).clock(NOON, night ? 600 : 0);
        int[] met = new int[5];
        int[] caught = new int[5];
        for (int tried = 0; tried < TRIES; tried++) {
            game.set("balls", 1).set("caught", 0).act("search");
            int rank = wilds.wild(game.game().view()).orElseThrow().rarity().rank() - 1;
            assertThat(wilds.chance(game.game().view()).total())
                    .isCloseTo(CHANCES[rank] * (night ? 1.15 : 1), within(1e-12));
            met[rank]++;
            caught[rank] += (int) game.act("throw").get("caught");
            if (game.game().prompt().isPresent()) {
                game.choose(game.openChoices().get(0));
            }
            if (wilds.wild(game.game().view()).isPresent()) {
                game.act("leave");
            }
        }
        for (int rank = 0; rank < 5; rank++) {
            assertNear(met[rank], TRIES, night ? WEIGHTS[rank] * (rank >= 2 ? 2.2 : 1) / 126.4 : WEIGHTS[rank] / 100);
            assertNear(caught[rank], met[rank], CHANCES[rank] * (night ? 1.15 : 1));
        }
    }

    @Test
    void theChanceIsShownItemisedAndClamped() {
        Trial game =
                rig.start(1).clock(NOON, 600).roll("wilds", 0).act("search").act("bait");
        run(game, "cheer(30)");
        Breakdown shown = ((Panel.Forecast) game.game().panels(1).get("catch")).amount();
        assertThat(shown.lines())
                .map(line -> game.say(line.label()))
                .containsExactly("Rarity", "Happiness", "Bait", "Night");
        assertThat(shown.total()).isCloseTo(0.42 * 1.15 * 1.35 * 1.15, within(1e-12));
        assertThat(wilds.chance(game.act("bait").act("bait").game().view()).total())
                .isEqualTo(0.92);
        assertThat(game.game().act("bait", Data.EMPTY).result()).isEqualTo(Step.Result.REFUSED);
    }

    @Test
    void theBetterElementWearsAWildOneDownFaster() {
        rig.content("values", "{'tussle': {'terms': {'base': 1}}}");
        Map<Integer, Double> worn = new TreeMap<>();
        for (int seed = 0; seed < 60; seed++) {
            Trial game = rig.start(seed).act("search");
            worn.put(wilds.matchup(game.game().view()), game.act("tussle").get("worn"));
        }
        assertThat(worn).isEqualTo(Map.of(-1, 0.5, 0, 1.0, 1, 2.0));
    }

    @Test
    void timeAwayBringsBallsAndFruitAndFadesHappiness() {
        Trial game = rig.start(1).set("balls", 0).set("fruit", 0).clock(NOON, 0).clock(NOON + 301, 0);
        assertThat(List.of(game.get("balls"), game.get("fruit"))).containsExactly(7.0, 6.0);
        assertThat(creatures.home(game.game().view()).pets().get(0).happiness()).isEqualTo(49);
        game.clock(NOON + 315_360_000, 0);
        assertThat(List.of(game.get("balls"), game.get("fruit"))).containsExactly(12.0, 8.0);
        assertThat(creatures.home(game.game().view()).pets().get(0).happiness()).isZero();
    }

    @Test
    void theCodexTellsTheSeenFromTheCaughtAndKeepsThoseLetGo() {
        Trial game = rig.start(1)
                .act("search")
                .act("leave")
                .act("search")
                .roll("wilds", 0)
                .act("throw");
        Home home = creatures.home(game.act("companion", "pet", seed(game, 1))
                .act("release", "pet", seed(game, 0))
                .game()
                .view());
        assertThat(home.codex()).map(Home.Met::caught).containsExactly(true, false, true);
        assertThat(home.current().orElseThrow().seed())
                .isEqualTo(home.codex().get(2).seed());
    }

    @Test
    void theLogKeepsItsLast120Entries() {
        Trial game = rig.start(1);
        for (int petted = 0; petted < 130; petted++) {
            game.act("pet");
        }
        assertThat(game.log()).hasSize(120).noneMatch(line -> line.contains("sleeping in your boot"));
    }

    @Test
    void aDanceCopiedWholeEarnsTheMost() {
        Trial game = rig.start(4).act("play");
        String[] steps =
                game.say(game.prompt().text()).replaceFirst("(?s).*\n", "").split(", ", -1);
        game.choose("ready");
        Arrays.stream(steps).forEach(game::choose);
        assertThat(game.say(game.prompt().text())).startsWith("Every step");
        assertThat(creatures
                        .home(game.choose("done").game().view())
                        .pets()
                        .get(0)
                        .happiness())
                .isEqualTo(70);
    }

    @Test
    void aSaveWithSixCreaturesAndNoLogIsUnderTwoKilobytes() throws IOException {
        try (Engine engine = Wayfare.builder().setting("critters").build()) {
            Trial game = new Trial(engine.newGame(Engine.SEEDS - 1)).clock(NOON, 0);
            for (int caught = 0; caught < 5; caught++) {
                game.act("search").roll("wilds", 0).act("throw");
            }
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            game.game().save(save);
            String emptied = save.toString(StandardCharsets.UTF_8).replaceFirst("\"log\":\\[.*]", "\"log\":[]");
            Game loaded = engine.load(new ByteArrayInputStream(emptied.getBytes(StandardCharsets.UTF_8)));
            assertThat(loaded.hash()).isEqualTo(game.game().hash());
            assertThat(emptied)
                    .hasSizeLessThan(2000)
                    .satisfies(
                            json -> assertThat(json.split("\"happiness\"", -1)).hasSize(7));
        }
    }

    @Test
    void aLineImportsWholeAndADamagedOneLosesNothing(@TempDir Path home) throws IOException {
        try (Catalog catalog = Wayfare.builder().catalog()) {
            Engine engine = catalog.load("critters");
            Game game = new Trial(engine.newGame(8)).act("search").game();
            String line = game.saveLine();
            Saves saves = catalog.saves(home);
            Path file = Path.of(saves.store()
                    .locate(saves.importLine(" " + line.replaceAll(".{60}", "$0\r\n> "))
                            .file()));
            assertThat(engine.load(file).hash()).isEqualTo(game.hash());

            byte[] before = Files.readAllBytes(file);
            for (int at = 24; at < line.length() - 3; at += 7) {
                String cut = line.substring(0, at);
                String changed = cut + (line.charAt(at) == 'A' ? '_' : 'A') + line.substring(at + 1);
                for (String damaged : List.of(cut, changed)) {
                    assertThatThrownBy(() -> saves.importLine(damaged)).hasMessageContaining("damaged or cut short");
                }
            }
            assertThatThrownBy(() -> saves.importLine("hello")).hasMessageContaining("not a saved game");
            assertThat(saves.list()).hasSize(1);
            assertThat(file).hasBinaryContent(before);
        }
    }

    @Test
    void aReplayWithClockInputsReproducesItsHash(@TempDir Path folder) throws IOException {
        Game game = rig.start(6).game();
        game.record();
        new Autoplay(new RandomBot(), 600, 1).play(game);
        game.saveReplay(folder.resolve("replay.json"));
        Playback again = game.engine().replay(folder.resolve("replay.json"), step -> {});
        assertThat(Files.readString(folder.resolve("replay.json"))).contains("\"clock\":{\"seconds\":");
        assertThat(again.problems()).isEmpty();
        assertThat(again.game().hash()).isEqualTo(game.hash());
    }

    @Test
    void thePluginsKeepTheContract() {
        assertThat(rig.engine().problems()).isEmpty();
        rig.checkContract(2, 120);
    }
}
