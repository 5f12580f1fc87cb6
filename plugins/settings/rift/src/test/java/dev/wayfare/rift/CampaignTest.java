package dev.wayfare.rift;

import static dev.wayfare.rift.Script.reload;
import static dev.wayfare.rift.Script.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games of the shipped setting, by bots. */
class CampaignTest {
    private final Rig rig = Rig.setting("rift");

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"swordsman", "ranger"})
    void aBotFinishesAllThreeLevelsWithEachHeroAndCraftsWings(String hero) {
        Trial game = rig.start(1);
        Autoplay.of(game.game().engine().bots().get(hero)).play(game.game());
        assertThat(game.game().view().ending()).contains("sealed");
        assertThat(game.log())
                .anyMatch(line -> line.toLowerCase(Locale.ROOT).startsWith(hero + " reaches"))
                .containsSubsequence("Cleared Mosswood.", "Cleared The Stopped Foundry.", "Cleared The Rift.")
                .contains("Crafted: Dusk wings.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"swordsman", "ranger"})
    void aHeroWithNoEquipmentAndNoTalentsClearsTheFirstLevelButNotTheGame(String hero) {
        rig.content("rules", "{'brawl': {'points': 0}}")
                .content(
                        "items",
                        "{'jelly-charm': {'recipe': null}, 'pocket-hour': {'recipe': null}, 'wings': {'recipe': null},"
                                + " 'tusk-arms': {'recipe': null}, 'clockwork-arms': {'recipe': null},"
                                + " 'hide-coat': {'recipe': null}, 'cog-mail': {'recipe': null}}");
        Trial game = rig.start(1);
        Autoplay.of(game.game().engine().bots().get(hero)).play(game.game());
        assertThat(game.log()).contains("Cleared Mosswood.");
        assertThat(game.game().view().ending()).contains("fallen");
    }

    @Test
    void theRandomBotDoesNotClearTheLastLevelEvenWhenItStartsThere() {
        rig.content(
                "levels",
                "{'mosswood': null, 'foundry': null, 'rift': {'needs': null, 'waves': {'first': {'at': 150}}}}");
        assertThat(Lab.of(rig.engine())
                        .player(Autoplay.of(new RandomBot()))
                        .seeds(1, 10)
                        .audit()
                        .outcomes()
                        .endings())
                .containsEntry("fallen", 10L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"swordsman", "ranger"})
    void aSaveInTheMiddleOfAFightResumesToTheSameHash(String hero) {
        Trial straight = rig.start(2);
        Engine other = rig.engine();
        Trial resumed = rig.start(2);
        int fights = 0;
        for (int ticks = 137; ticks < 4000; ticks += 137) {
            new Autoplay(straight.game().engine().bots().get(hero), Autoplay.MAX_STEPS, ticks).play(straight.game());
            new Autoplay(other.bots().get(hero), Autoplay.MAX_STEPS, ticks).play(resumed.game());
            resumed = reload(resumed, other);
            assertThat(resumed.game().hash())
                    .as("tick %d", ticks)
                    .isEqualTo(straight.game().hash());
            fights += (int) show(resumed, "foe_distance(1) + foe_distance(2) < 1000400");
        }
        assertThat(fights).isGreaterThan(10);
    }

    /** The contract's bot does nothing while time runs, so the heroes get a tree to fight by, and foes at arm's length. */
    @Test
    void thePluginsKeepTheContract() {
        rig.content("passives", "{'heroic': {'gives': {'listeners': {'$replace': ['grit', 'wild']}}}}")
                .content("listeners", """
                        {'wild': {'on': 'level-entered', 'do': ['behave(actor.id, `wild`)', 'summon(actor.id, `moth`, 60, 0)',
                                                                'summon(actor.id, `golem`, 90, 0)', 'apply(actor.id, `poison`)']}}""")
                .content("behaviours", """
                        {'wild': {'any': {'a': {'do': 'use(actor.id, `rising-cut`)'}, 'b': {'do': 'use(actor.id, `venom-arrow`)'},
                                          'c': {'do': ['apply(actor.id, `slow`, 0, 3)', 'jump(actor.id, 4)']}}}}""");
        assertThat(rig.engine().problems()).isEmpty();
        Game same = rig.start(1).game();
        new Autoplay(new RandomBot(), 60, 60).play(same);
        assertThat(same.view().ticks())
                .as("ticks of fighting among those steps")
                .isGreaterThan(40);
        rig.checkContract(1, 60);
    }

    @Test
    void theTranslationsAreWhole() {
        assertThat(rig.engine().translationGaps()).isEmpty();
    }
}
