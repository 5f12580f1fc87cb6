package dev.wayfare.critters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.GamePlugin;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.creatures.Creatures;
import dev.wayfare.plugins.wilds.Wilds;
import org.junit.jupiter.api.AfterEach;

/** Sets up games of the shipped setting, with a handle on its plugins. */
abstract class Pocket {
    static final long NOON = 1_893_499_200L;

    Creatures creatures;
    Wilds wilds;

    final Rig rig = Rig.setting("critters")
            .with(builder -> builder.plugin("z-probe", (GamePlugin) setup -> {
                creatures = setup.plugin(Creatures.class);
                wilds = setup.plugin(Wilds.class);
            }));

    @AfterEach
    void close() {
        rig.close();
    }

    static void run(Trial game, String effect) {
        assertThat(game.game().engine().inspector().run(game.game(), effect).done())
                .isTrue();
    }

    /** That of the creature at a place in the home. */
    String seed(Trial game, int place) {
        return creatures.home(game.game().view()).pets().get(place).seed();
    }
}
