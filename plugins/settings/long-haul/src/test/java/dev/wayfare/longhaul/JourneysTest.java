package dev.wayfare.longhaul;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JourneysTest {
    private final Rig rig = Rig.setting("long-haul");

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void itLoadsCleanInBothLanguagesAndKeepsTheContract() {
        assertThat(rig.engine().problems()).isEmpty();
        assertThat(rig.engine().translationGaps()).isEmpty();
        // Short days, so that a few steps reach the road and its scenes.
        rig.content("values", "{'ticks_per_day': 1}").checkContract(2, 12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cabin", "steam", "harvest"})
    void eachWayOutIsReachedByOneWhoPlansForItAndLeavesSomethingToTheNextGame(String way) {
        Game won = LongStream.rangeClosed(1, 6)
                .mapToObj(rig.engine()::newGame)
                .filter(game -> {
                    Autoplay.of(new Plan(way)).play(game);
                    return game.view().ending().orElseThrow().equals(way);
                })
                .findFirst()
                .orElseThrow();

        Trial next = new Trial(rig.engine().newGame(1, won.profile()));
        assertThat(next.get("best_score")).isGreaterThan(500);
        assertThat(((Panel.Cards) won.panels(1).get("ending-legacies")).cards()).isNotEmpty();
    }
}
