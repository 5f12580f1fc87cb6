package dev.wayfare.rift;

import static dev.wayfare.rift.Script.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.WorldView;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.actors.Actor;
import dev.wayfare.plugins.actors.Status;
import dev.wayfare.plugins.brawl.Body;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatusesTest extends Yard {
    @Test
    void poisonStacksToThreeAndKeepsTheLongerTime() {
        Trial game = enter("swordsman");
        int dummy = summon(game, "dummy", 900);
        String poison = "apply(" + dummy + ", 'poison', " + dummy;
        force(game, poison + ")").tick(120);
        assertThat(health(game, dummy)).isEqualTo(10_000 - 4 * 2);
        force(game, poison + ", 5)", poison + ", 5)", poison + ", 5)").tick(119);
        assertThat(show(game, "stacks(" + dummy + ", 'poison')")).isEqualTo(3);
        assertThat(show(game.tick(1), "stacks(" + dummy + ", 'poison')")).isZero();
        assertThat(health(game.tick(100), dummy)).isEqualTo(10_000 - 4 * 2 - 4 * 6);
    }

    @Test
    void aStunStopsMovingAndAttackingForItsTimeWhilePoisonGoesOn() {
        Trial game = force(enter("ranger"), "apply(HERO, 'stun')", "apply(HERO, 'poison')")
                .act("steer", "pace", 1);
        press(press(game, "attack"), "jump").tick(90);
        assertThat(body(game, hero(game))).matches(body -> body.x() == 150 && body.y() == 0);
        assertThat(read(game, "props(HERO, 'arrow')")).isZero();
        assertThat(health(game, hero(game))).isEqualTo(97);
        assertThat(body(game.tick(1), hero(game)).x()).isGreaterThan(150);
    }

    @Test
    void aCleanseWorksWhileStunnedAndLiftsOnlyWhatHarms() {
        Trial game = enter("ranger");
        Stream.of("stun", "poison", "slow", "fury", "unstoppable")
                .forEach(id -> force(game, "apply(HERO, '" + id + "')"));
        press(game, "skill-4").tick(2);
        assertThat(actors.get(game.game().view(), hero(game)).held())
                .filteredOn(held -> held.group().equals(Status.GROUP))
                .map(Actor.Held::id)
                .containsExactly("fury", "unstoppable");
        assertThat(health(game.tick(60), hero(game))).isEqualTo(100);
    }

    @Test
    void slowHalvesMovementCooldownsAndOtherStatuses() {
        Trial plain = force(enter("ranger"), "apply(HERO, 'fury', 0, 40)").act("steer", "pace", 2);
        press(plain, "skill-1");
        Trial slowed = force(new Trial(plain.game().fork()), "apply(HERO, 'slow')");
        for (int tick = 1; tick <= 60; tick++) {
            assertThat(condition(slowed.tick(2))).isEqualTo(condition(plain.tick(1)));
        }
        assertThat(arena.cooldown(slowed.game().view(), hero(slowed), "venom-arrow"))
                .isEqualTo(51);
    }

    @Test
    void aHeroWhoJumpsAheadIsAsOneWhoLivedThoseTicks() {
        Trial lived = force(enter("swordsman"), "apply(HERO, 'poison')", "apply(HERO, 'fury', 0, 40)")
                .act("steer", "pace", 1);
        press(lived, "skill-2");
        for (int ticks : new int[] {3, 14, 30, 100}) {
            Trial jumped = force(new Trial(lived.game().fork()), "jump(HERO, " + ticks + ")")
                    .tick(1);
            assertThat(condition(jumped)).isEqualTo(condition(lived.tick(ticks + 1)));
        }
    }

    private List<Object> condition(Trial game) {
        WorldView view = game.game().view();
        int hero = hero(game);
        return List.of(
                body(game, hero),
                actors.age(view, hero),
                actors.get(view, hero).meters(),
                actors.get(view, hero).get("attack"),
                Optional.ofNullable(arena.deed(view, hero)),
                Stream.of("venom-arrow", "rising-cut")
                        .map(skill -> arena.cooldown(view, hero, skill))
                        .toList());
    }

    @Test
    void aKnockBreaksASkillUnlessItsUserIsUnstoppable() {
        Trial open = press(enter("swordsman"), "attack").tick(2);
        Trial firm = force(new Trial(open.game().fork()), "apply(HERO, 'unstoppable')");
        assertThat(Stream.of(open, firm).map(game -> using(force(game, "knock(HERO, 0, 5, 5, 20)"))))
                .containsExactly("", "cut");
    }

    @Test
    void anActorIsInOneStateAtATime() {
        Trial game = enter("swordsman");
        Supplier<Body.State> state = () -> arena.state(game.tick(1).game().view(), hero(game));
        assertThat(state.get()).isEqualTo(Body.State.STAND);
        game.act("steer", "pace", -1);
        assertThat(state.get()).isEqualTo(Body.State.WALK);
        game.act("steer", "pace", 2);
        assertThat(state.get()).isEqualTo(Body.State.RUN);
        press(game, "jump");
        assertThat(state.get()).isEqualTo(Body.State.JUMP);
        press(game, "attack");
        assertThat(state.get()).isEqualTo(Body.State.ATTACK);
        force(game, "knock(HERO, 0, 1, 1, 9)");
        assertThat(state.get()).isEqualTo(Body.State.HURT);
    }
}
