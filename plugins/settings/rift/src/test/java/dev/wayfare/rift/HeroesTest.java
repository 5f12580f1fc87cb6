package dev.wayfare.rift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Cue;
import dev.wayfare.lab.Trial;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HeroesTest extends Yard {
    /** Ticks until the long draw is let go, and gives how many ticks that took and the shot's power. */
    private static List<Double> release(Trial game) {
        for (int tick = 1; tick < 1000; tick++) {
            for (Cue cue : game.game().tick().cues()) {
                if ("let-go".equals(cue.data().get("skill"))) {
                    return List.of((double) tick, (Double) cue.data().get("power"));
                }
            }
        }
        throw new AssertionError("she never let go");
    }

    @Test
    void eachHasAComboFourSkillsAndAnUltimate() {
        for (String hero : List.of("swordsman", "ranger")) {
            Trial game = enter(hero);
            Set<String> combo = new LinkedHashSet<>();
            for (int tick = 0; tick < 50; tick++) {
                combo.add(using(press(game, "attack").tick(1)));
            }
            combo.remove("");
            assertThat(combo).hasSize(3);
            assertThat(((Action.OneOf) game.game()
                                    .actions(1)
                                    .get("press")
                                    .parameters()
                                    .get(0))
                            .choices())
                    .map(Choice::id)
                    .endsWith("attack", "skill-1", "skill-2", "skill-3", "skill-4", "ultimate");
        }
    }

    @Test
    void aComboStartsOverAfterAPause() {
        Trial game = press(enter("swordsman"), "attack").tick(25);
        assertThat(using(press(new Trial(game.game().fork()), "attack").tick(1)))
                .isEqualTo("cut-back");
        assertThat(using(press(game.tick(10), "attack").tick(1))).isEqualTo("cut");
    }

    @Test
    void aSkillIsPaidForOnceAndWaitsForItsCooldownAndItsMana() {
        Trial game = press(enter("swordsman"), "skill-3").tick(1);
        assertThat(read(game, "meter(HERO, 'mana')")).isEqualTo(75);
        assertThat(using(press(game.tick(60), "skill-3").tick(1))).isEmpty();
        assertThat(using(press(force(game.tick(200), "change(HERO, 'mana', -999)"), "skill-3")
                        .tick(1)))
                .isEmpty();
        assertThat(using(force(game, "change(HERO, 'mana', 25)").tick(1))).isEqualTo("whirl");
    }

    @Test
    void theSwordsmanLeavesAfterimagesAndDetonatesThemAll() {
        Trial game = press(enter("swordsman"), "skill-1").tick(30);
        int between = summon(game, "dummy", (int) (216 - body(game, hero(game)).x()));
        int far = summon(game, "dummy", 600);
        assertThat(read(game, "props(HERO, 'afterimage')")).isEqualTo(2);
        press(game, "skill-4").tick(20);
        assertThat(read(game, "props(HERO, 'afterimage')")).isZero();
        assertThat(List.of(health(game, between), health(game, far))).containsExactly(10_000.0 - 2 * 18, 10_000.0);
    }

    @Test
    void hisUltimateStopsTheMonstersAndNotHim() {
        Trial game = enter("swordsman");
        int slime = summon(game, "slime", 900);
        double x = body(press(game.tick(20), "ultimate").tick(1), slime).x();
        assertThat(body(game.tick(60), slime).x()).isEqualTo(x);
        assertThat(read(game, "props(HERO, 'afterimage')")).isEqualTo(10);
        assertThat(body(game.tick(30), slime).x()).isLessThan(x);
    }

    @Test
    void theLongDrawTakesEightSecondsOrIsLetGoEarlyForLess() {
        Trial whole = enter("ranger");
        int dummy = summon(whole, "dummy", 400);
        Trial early = new Trial(press(whole, "ultimate").game().fork());
        assertThat(release(whole)).containsExactly(480.0, 1.0);
        assertThat(release(press(early.tick(240), "ultimate"))).containsExactly(1.0, 0.5);
        assertThat(List.of(health(whole.tick(40), dummy), health(early.tick(40), dummy)))
                .containsExactly(9800.0, 9935.0);
    }

    @Test
    void storedTimeFinishesTheChargeAtOnce() {
        Trial game = enter("ranger");
        for (int times = 0; times < 4; times++) {
            press(game, "skill-2").tick(245);
        }
        assertThat(read(game, "meter(HERO, 'time')")).isEqualTo(480);
        press(game, "ultimate").tick(100);
        assertThat(release(press(game, "skill-3"))).containsExactly(1.0, 1.0);
        assertThat(read(game, "meter(HERO, 'time')")).isEqualTo(100);
    }

    @Test
    void tooLittleStoredTimeTakesOnlyThatMuchOffTheCharge() {
        Trial game = press(force(enter("ranger"), "change(HERO, 'time', 120)"), "ultimate")
                .tick(100);
        assertThat(release(press(game, "skill-3"))).containsExactly(260.0, 1.0);
    }

    @Test
    void noBlowBreaksTheDrawButAStunHoldsItUntilSheCleansesHerself() {
        Trial game = press(enter("ranger"), "ultimate").tick(100);
        force(game, "knock(HERO, 0, 9, 9, 30)", "apply(HERO, 'stun', 0, 900)").tick(500);
        force(game, "knock(HERO, 0, 9, 9, 30)");
        assertThat(arena.deed(game.game().view(), hero(game)).elapsed()).isEqualTo(100);
        assertThat(release(press(game, "skill-4"))).containsExactly(380.0, 1.0);
        assertThat(read(game, "attribute(HERO, 'unstoppable')")).isZero();
    }

    @Test
    void aPlatformIsJumpedThroughStoodOnAndDroppedThrough() {
        Trial game = press(enter("swordsman"), "jump").tick(60);
        assertThat(body(game, hero(game)).y()).isEqualTo(120);
        assertThat(body(press(game, "drop").tick(30), hero(game)).y()).isZero();
    }
}
