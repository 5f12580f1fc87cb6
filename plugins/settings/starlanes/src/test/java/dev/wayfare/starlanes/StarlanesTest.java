package dev.wayfare.starlanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Change;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Rig;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StarlanesTest {
    private final Rig rig = Rig.setting("starlanes");

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void everyGameEndsAFewAreWonAndEveryStoryletComesUp() {
        Engine engine = rig.engine();
        assertThat(engine.problems()).isEmpty();
        Inspector inspector = engine.inspector();
        Set<String> unseen = new TreeSet<>(inspector.entries());
        int won = 0;
        for (int seed = 1; seed <= 1000; seed++) {
            Game game = inspector.traced(seed, change -> {
                if (change.part().equals(Change.CITED)) {
                    unseen.remove(change.value().toString());
                }
            });
            Autoplay.of(new RandomBot()).play(game);
            assertThat(game.status()).as("seed %d: %s", seed, game.fault()).isEqualTo(Game.Status.OVER);
            won += game.view().ending().orElseThrow().equals("won") ? 1 : 0;
        }
        assertThat(won).isBetween(30, 80);
        assertThat(unseen).noneMatch(entry -> entry.matches("(storylets|endings|towns)/.*"));
    }

    @Test
    void itKeepsTheContract() {
        rig.checkContract(2, 40);
    }
}
