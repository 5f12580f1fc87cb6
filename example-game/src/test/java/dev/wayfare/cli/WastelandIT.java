package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Audit;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Distribution;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.RandomBot;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole setting, through the distribution's own jars. */
@Tag("heavy")
class WastelandIT {
    private static final List<String> PLUGINS =
            List.of("movement", "towns", "random-events", "death-check", "shops", "bandits", "overload", "triggers");

    private static final int GAMES = 10_000;

    /**
     * The figures come from a flat model of the same rules, and are good to 0.1 day and half a point. To that is
     * added three standard errors of this many games.
     */
    @ParameterizedTest
    @CsvSource({
        ",        18.68,  9.5,  7, 17, 36, 0.709",
        "shops,   17.04,  7.6,  7, 16, 31, 0.704",
        "bandits, 28.75, 13.6, 12, 26, 54, 0.616"
    })
    void anAuditReproducesTheReferenceFigures(
            String without, double mean, double sd, int p5, int p50, int p95, double starved) {
        Wayfare.Builder builder = Installation.builder();
        try (Engine engine = (without == null ? builder : builder.without(without)).build()) {
            Audit audit = Lab.of(engine).seeds(1, GAMES).audit();
            Distribution day = audit.stats().get("day");
            double error = 3 / Math.sqrt(GAMES);
            assertThat(day.mean()).isCloseTo(mean, within(0.1 + sd * error));
            assertThat(day.sd()).isCloseTo(sd, within(0.1 + sd * error));
            assertThat(day.percentile(5)).isCloseTo(p5, within(1.0));
            assertThat(day.percentile(50)).isCloseTo(p50, within(1.0));
            assertThat(day.percentile(95)).isCloseTo(p95, within(1.0));
            assertThat(audit.outcomes().endings().get("starved") / (double) GAMES)
                    .isCloseTo(starved, within(0.005 + 0.49 * error));
            assertThat(audit.outcomes().endings().get("starved")
                            + audit.outcomes().endings().get("deserted"))
                    .isEqualTo(GAMES);
        }
    }

    @Test
    void everySubsetOfThePluginsLoadsWithNoProblemAndRunsWithNoFault() {
        for (int subset = 0; subset < 1 << PLUGINS.size(); subset++) {
            List<String> left = BitSet.valueOf(new long[] {subset}).stream()
                    .mapToObj(PLUGINS::get)
                    .toList();
            Wayfare.Builder builder = Installation.builder();
            left.forEach(builder::without);
            try (Engine engine = builder.build()) {
                assertThat(engine.problems()).as("without %s", left).isEmpty();
                assertThat(engine.mods())
                        .filteredOn(mod -> mod.status() == Mod.Status.ACTIVE)
                        .hasSize(9 - left.size());
                for (long seed = 0; seed < 4; seed++) {
                    Game game = engine.newGame(seed);
                    if (seed % 2 == 1) {
                        // Some subsets would never set out, so half of the games are put on the road.
                        game.edit("wasteland", world -> {
                            world.set(Stat.named("on_road"), true);
                            world.set(Stat.named("since_town"), 100);
                            world.set(Stat.named("distance"), 100);
                        });
                    }
                    new Autoplay(new RandomBot(), 4000, Long.MAX_VALUE).play(game);
                    assertThat(game.fault())
                            .as("without %s, seed %d", left, seed)
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void everyTextThatAPlayerSeesIsWholeAndLookingChangesNothing() {
        try (Engine engine = Installation.builder().build()) {
            Set<Text> texts = new HashSet<>();
            for (long seed = 0; seed < 150; seed++) {
                Game unseen = engine.newGame(seed);
                Autoplay.of(new RandomBot()).play(unseen);
                Game game = engine.newGame(seed);
                Autoplay.of(new RandomBot()).play(game, step -> {
                    if (game.status() != Game.Status.RUNNING) {
                        collect(Data.of(game.panels(1)), texts);
                        game.prompt().ifPresent(prompt -> collect(Data.of(prompt), texts));
                    }
                });
                assertThat(game.hash()).isEqualTo(unseen.hash());
            }
            assertThat(texts).hasSizeGreaterThan(1000).allSatisfy(text -> {
                assertThat(engine.render(text, Locale.ENGLISH)).doesNotContain("{", "#", text.key());
                assertThat(engine.render(text, Locale.forLanguageTag("ru"))).doesNotContainPattern("[{#a-z]");
            });
            assertThat(engine.translationGaps()).isEmpty();
        }
    }

    private static void collect(Object plain, Set<Text> into) {
        if (plain instanceof Text text) {
            into.add(text);
        } else if (plain instanceof Data data) {
            data.forEach((name, value) -> collect(value, into));
        } else if (plain instanceof List<?> list) {
            list.forEach(item -> collect(item, into));
        }
    }
}
