package dev.wayfare.plugins.randomevents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import org.junit.jupiter.api.Test;

class RandomEventsTest {
    private static Rig rig(int perDay, String events) {
        return Rig.plugins("random-events")
                .content("stats", "{'a': {'start': 3, 'min': 0}, 'b': {}, 'c': {}}")
                .content("rules", "{'random-events': {'perDay': " + perDay + "}}")
                .content("random-events", events);
    }

    @Test
    void aForcedRollBringsTheEventThatItPicks() {
        try (Rig rig = Rig.plugins("random-events")
                .content("stats", "{'food': {'start': 3, 'min': 0}}")
                .content("random-events", "{'rats': {'stat': 'food', 'value': -10, 'text': 'Lost {amount}'}}")) {
            Trial game = rig.start(1).roll("random-events", 0, 0, 0.95).tick(1);
            assertThat(game.log()).containsExactly("Lost 3");
        }
    }

    @Test
    void aLossIsCappedAtTheHoldingAndNoChangeIsNotLogged() {
        try (Rig rig = rig(100, "{'rats': {'stat': 'a', 'value': -10, 'text': 'Lost {amount}'}}")) {
            Trial game = rig.start(1).roll("random-events", 0, 0, 0.95).tick(20);
            assertThat(game.log()).containsExactly("Lost 3");
            assertThat(game.get("a")).isZero();
        }
    }

    @Test
    void eventsComeAtTheRateAndByWeightAmongThoseAllowed() {
        try (Rig rig = rig(20, """
                {'x': {'stat': 'b', 'value': 1, 'weight': 3, 'text': ''}, 'y': {'stat': 'c', 'value': 5, 'text': ''},
                 'z': {'stat': 'a', 'value': 1, 'when': 'a > 3', 'text': ''}}""")) {
            Trial game = rig.start(1).tick(40_000);
            assertThat(game.get("a")).isEqualTo(3);
            assertThat(game.get("b")).isCloseTo(6000, within(250.0));
            assertThat(game.get("c")).isCloseTo(2000 * 3, within(450.0));
        }
    }

    @Test
    void theOrderOfKeysChangesNoDraw() {
        String x = "'x': {'stat': 'b', 'value': 9, 'text': ''}";
        String y = "'y': {'stat': 'c', 'value': 9, 'text': ''}";
        try (Rig one = rig(50, "{" + x + "," + y + "}");
                Rig other = rig(50, "{" + y + "," + x + "}")) {
            assertThat(one.start(1).tick(50).game().hash())
                    .isEqualTo(other.start(1).tick(50).game().hash());
        }
    }
}
