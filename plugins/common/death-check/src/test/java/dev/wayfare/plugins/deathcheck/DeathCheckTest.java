package dev.wayfare.plugins.deathcheck;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Panel;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DeathCheckTest {
    private final Rig rig = Rig.plugins("death-check")
            .content("stats", "{'air': {'start': 1}, 'tanks': {'start': 1}, 'hull': {'start': 1}}")
            .content("rules", "{'death-check': {'on': ['storm'], 'summary': 'Hull {hull}'}}")
            .content("endings", """
                    {'choked': {'when': 'air <= 0', 'text': 'No air',
                                'reprieve': {'when': 'tanks > 0', 'do': ['tanks -= 1', 'air += 5'], 'text': 'Last tank'}},
                     'broke': {'when': 'hull <= 0', 'text': 'No hull'},
                     'home': {'title': 'Home', 'text': 'Made it'}}""");

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aReprieveIsUsedFirst() {
        Trial game = rig.start(1).set("air", 0).tick(2);
        assertThat(game.get("air")).isEqualTo(5);
        assertThat(game.set("air", 0).tick(1).log()).containsExactly("Last tank", "No air");
    }

    @Test
    void endingsAreTriedInOrderAndAtTheListedEvents() {
        Trial game = rig.start(1).set("tanks", 0).set("air", 0).set("hull", 0).emit("storm");
        assertThat(game.game().view().ending()).hasValue("choked");
    }

    @Test
    void anEndingWithNoConditionStillGivesTheLastScreen() {
        Trial game = rig.start(1).tick(3).edit(world -> world.end("home"));
        Panel.Cards screen = (Panel.Cards) game.game().panels(1).get("ending");
        assertThat(screen.cards()).map(card -> game.say(card.text())).containsExactly("Made it", "Hull 1");
    }
}
