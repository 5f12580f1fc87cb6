package dev.wayfare.rift;

import static dev.wayfare.rift.Script.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Game;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.brawl.Outing;
import dev.wayfare.plugins.brawl.Progress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest extends Yard {
    private Outing outing(Trial game) {
        return arena.outing(game.game().view());
    }

    private Trial together() {
        Trial game = enter("swordsman");
        assertThat(send(game, 2, "hero", "hero", "swordsman").done()).isFalse();
        assertThat(send(game, 2, "hero", "hero", "ranger").done()).isTrue();
        return game;
    }

    @Test
    void aWaveShutsTheHeroesInUntilItIsBeatenAndTheGateTakesThemHome() {
        Trial game = enter("swordsman").act("steer", "pace", 2).tick(600);
        assertThat(body(game, hero(game)).x()).isEqualTo(2300);
        force(game, "hurt(newest_actor(), HERO, 99999)").tickUntilStopped();
        assertThat(outing(game).level()).isEmpty();
        assertThat(progress(game).cleared()).containsExactly("yard");
        assertThat(arena.roles(game.game().view())).containsOnlyKeys(hero(game));
    }

    @Test
    void aLevelIsLockedUntilTheOneBeforeItIsCleared() {
        Trial game = rig.start(1);
        assertThat(game.say(send(game, 1, "enter", "level", "foundry").reason()))
                .contains("Clear Mosswood first");
    }

    @Test
    void eachOfTwoPlayersMovesOnlyTheirOwnHeroAndThereIsNoThird() {
        Trial game = together();
        send(game, 2, "steer", "pace", 1);
        game.tick(10);
        assertThat(body(game, hero(game)).x()).isEqualTo(150);
        assertThat(body(game, outing(game).hero(2)).x()).isCloseTo(184, within(1e-9));
        assertThat(game.game().actions(3)).isEmpty();
    }

    @Test
    void theyShareExperienceAndDoNotHurtOneAnother() {
        Trial game = press(reward(together(), 63, 0), "skill-3").tick(30);
        assertThat(progress(game).careers().values())
                .map(Progress.Career::level)
                .containsExactly(2, 2);
        assertThat(health(game, outing(game).hero(2))).isEqualTo(150);
    }

    @Test
    void aFallenPartnerGetsUpWhenTheWaveIsBeatenAndTheGameEndsOnlyWhenBothAreDown() {
        Trial game = together();
        int ranger = outing(game).hero(2);
        force(game, "hurt(" + ranger + ", 0, 999)").act("steer", "pace", 2).tick(300);
        assertThat(health(game, ranger)).isZero();
        assertThat(health(force(game, "hurt(newest_actor(), HERO, 99999)").tick(1), ranger))
                .isPositive();
        assertThat(force(game, "hurt(HERO, 0, 999)").tick(1).game().status()).isEqualTo(Game.Status.RUNNING);
        assertThat(force(game, "hurt(" + ranger + ", 0, 999)")
                        .tick(1)
                        .game()
                        .view()
                        .ending())
                .contains("fallen");
    }

    @Test
    void theWardenHasThreePhases() {
        Trial game = enter("swordsman");
        int warden = summon(game, "warden", 900);
        String wound = "change(%1$d, 'health', -0.3 * attribute(%1$d, 'max_health'))".formatted(warden);
        List<Double> phases = new ArrayList<>();
        for (int blow = 0; blow < 3; blow++) {
            phases.add(show(force(game, wound, "hurt(" + warden + ", HERO, 1)"), "stacks(" + warden + ", 'wound-up')"));
        }
        assertThat(phases).containsExactly(0.0, 1.0, 2.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"slime", "great-slime", "tusker", "puffcap", "moth", "golem", "wraith", "warden"})
    void everyMonsterReachesAHeroWhoStandsStillOnTheFloorOrOnALedge(String monster) {
        for (boolean onLedge : new boolean[] {false, true}) {
            Trial game = reward(enter("swordsman"), 9000, 0);
            (onLedge ? press(game, "jump") : game.act("steer", "pace", 2))
                    .tick(60)
                    .act("steer", "pace", 0);
            summon(game, monster, 600);
            double whole = health(game, hero(game));
            assertThat(health(game.tick(1200), hero(game)))
                    .as("on the ledge: %s", onLedge)
                    .isLessThan(whole);
        }
    }
}
