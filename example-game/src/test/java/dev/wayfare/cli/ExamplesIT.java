package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Mod;
import dev.wayfare.lab.Audit;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example add-ons, as the distribution ships them. */
class ExamplesIT {
    private static final Path EXAMPLES = Installation.BUILT.resolve("mods/examples");

    private final List<Engine> engines = new ArrayList<>();

    private Trial with(String example) {
        Engine engine = Installation.builder().mods(EXAMPLES.resolve(example)).build();
        engines.add(engine);
        assertThat(engine.problems()).isEmpty();
        return new Trial(engine.newGame(1));
    }

    private static Trial fire(Trial game, String entry) {
        assertThat(game.game().engine().inspector().fire(game.game(), entry).done())
                .isTrue();
        return game;
    }

    private static double show(Trial game, String formula) {
        return game.game()
                .engine()
                .inspector()
                .formula(formula)
                .applyAsDouble(game.game().view());
    }

    @AfterEach
    void close() {
        engines.forEach(Engine::close);
    }

    @Test
    void theyDoNothingUntilTheyAreCopiedUp() {
        try (Engine engine = Installation.builder().build()) {
            assertThat(engine.mods()).map(Mod::id).doesNotContain("thirst", "charisma", "examples");
        }
    }

    @ParameterizedTest
    @CsvSource({"lantern, 60", "highwater, 40", "cinder-wells, 100"})
    void eachTownSellsFoodAtItsOwnPrice(String town, int price) {
        Trial game = fire(with("town-markets"), "towns/" + town)
                .choose("market")
                .set("money", 2 * price)
                .choose("buy")
                .choose("buy");
        assertThat(List.of(game.get("food"), game.get("money"))).containsExactly(360.0, 0.0);
        assertThat(game.openChoices()).containsExactly("leave");
    }

    @Test
    void waterWeighsIsDrunkIsSoldAndRunsOut() {
        Trial game = with("thirst");
        assertThat(show(game, "weight")).isEqualTo(450 + 100);
        assertThat(game.emit("day").get("water")).isEqualTo(188);
        assertThat(fire(game, "triggers/well").choose("fill").get("water")).isEqualTo(200);
        game.set("water", 12).act("travel", "town", "junction").tick(1);
        assertThat(game.game().view().ending()).contains("parched");
    }

    @Test
    void starvationIsSlow() {
        Trial game = with("slow-starvation")
                .set("food", 0)
                .set("oxen", 0)
                .set("cargo", 0)
                .act("travel", "town", "last-ferry")
                .tick(1);
        assertThat(game.game().view().ending()).isEmpty();
        assertThat(game.get("hunger")).isEqualTo(1);
        for (int day = 0; day < 50 && game.get("crew") > 0; day++) {
            game.emit("day");
        }
        assertThat(game.set("food", 0).tick(1).game().view().ending()).contains("starved");
    }

    @Test
    void charismaHelpsTalkAndBribes() {
        Trial game = with("charisma.jar");
        String gang = game.game().engine().inspector().ids("bandits").get(0);
        Choice talk = fire(game, "bandits/" + gang).prompt().choices().get(0);
        assertThat(talk.odds().total()).isEqualTo(0.37);
        assertThat(talk.odds().lines()).map(line -> game.say(line.label())).contains("Your charisma");
        assertThat(game.openChoices()).containsExactly("approach", "run", "bribe");
        assertThat(new Trial(game.game().fork()).set("money", 101).openChoices())
                .doesNotContain("bribe");
        assertThat(List.of(game.choose("bribe").get("money"), game.get("charisma")))
                .containsExactly(1000.0 - 102, 4.0);
    }

    @Test
    void allOfThemPlayTogetherWithNoFault() {
        Engine engine = with("").game().engine();
        assertThat(engine.mods())
                .filteredOn(mod -> mod.status() == Mod.Status.ACTIVE)
                .hasSize(9 + 4);
        Audit audit = Lab.of(engine).seeds(1, 500).audit();
        assertThat(audit.outcomes().endings().values().stream()
                        .mapToLong(count -> count)
                        .sum())
                .isEqualTo(500);
    }
}
