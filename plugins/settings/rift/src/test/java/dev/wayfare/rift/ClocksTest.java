package dev.wayfare.rift;

import static dev.wayfare.rift.Script.run;
import static dev.wayfare.rift.Script.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Local time, with the plugin {@code actors} alone. */
class ClocksTest {
    private final Rig rig =
            Rig.plugins("actors").content("stats", "{'pulses': {'start': 0}}").content("statuses", """
                    {'half': {'name': 'Half', 'gives': {'multiply': {'period': 2}}},
                     'third': {'name': 'Third', 'gives': {'multiply': {'period': 3}}},
                     'double': {'name': 'Double', 'gives': {'multiply': {'period': 0.5}}},
                     'brisk': {'name': 'Brisk', 'gives': {'multiply': {'period': 0.7}}},
                     'stop': {'name': 'Stop', 'lasts': 10, 'stops': true},
                     'pulse': {'name': 'Pulse', 'lasts': 50, 'gives': {'every': 7, 'do': 'pulses += 1'}}}""");

    @AfterEach
    void close() {
        rig.close();
    }

    /** Actor 1 is under the world's clock, 2 under 1, and 3 under 2. */
    private Trial nested() {
        return run(rig.start(1), "add_actor('a', 0)", "add_actor('b', 1)", "add_actor('c', 2)");
    }

    private static List<Integer> ages(Trial game) {
        return Stream.of(1, 2, 3)
                .map(actor -> (int) show(game, "actor_age(" + actor + ")"))
                .toList();
    }

    @Test
    void anActorAtHalfSpeedHasExactlyHalfTheTicksAtEveryMoment() {
        Trial game = run(nested(), "apply(2, 'half')");
        for (int tick = 1; tick <= 301; tick++) {
            assertThat(ages(game.tick(1))).containsExactly(tick, tick / 2, tick / 2);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "half, half, half, 21000, 10500, 5250",
        "third, double, brisk, 14000, 28000, 40000",
        "brisk, third, half, 60000, 20000, 10000"
    })
    void nestedClocksNeverDrift(String first, String second, String third, int one, int two, int three) {
        Trial game =
                run(nested(), "apply(1, '" + first + "')", "apply(2, '" + second + "')", "apply(3, '" + third + "')");
        assertThat(ages(game.tick(42_000))).containsExactly(one, two, three);
    }

    @Test
    void aChangeOfPaceKeepsThePartOfATickThatHasPassed() {
        Trial game = run(nested(), "apply(1, 'half')").tick(1);
        run(game, "apply(1, 'third')");
        assertThat(ages(game.tick(2))).containsOnly(0);
        assertThat(ages(game.tick(1))).containsOnly(1);
    }

    @Test
    void aStopHoldsAnActorAndItsChildrenForSoManyOfItsParentsTicks() {
        Trial game = run(nested(), "apply(1, 'half')", "apply(2, 'stop')");
        assertThat(ages(game.tick(20))).containsExactly(10, 0, 0);
        assertThat(ages(game.tick(2))).containsExactly(11, 1, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 13, 49, 50, 200})
    void aJumpOfSomeTicksEqualsThoseTicks(int ticks) {
        Trial walked = run(nested(), "apply(1, 'pulse')", "apply(2, 'brisk')", "apply(3, 'pulse')");
        Trial jumped = new Trial(walked.game().fork());
        walked.tick(1 + ticks);
        run(jumped, "jump(1, " + ticks + ")").tick(1);
        assertThat(ages(jumped)).isEqualTo(ages(walked)).startsWith(1 + ticks);
        assertThat(jumped.get("pulses")).isEqualTo(walked.get("pulses"));
        assertThat(show(jumped, "stacks(1, 'pulse')")).isEqualTo(ticks < 49 ? 1 : 0);
        assertThat(ages(jumped.tick(9))).isEqualTo(ages(walked.tick(9)));
    }

    @Test
    void aJumpMovesNoOtherClockAndCountsTheActorsOwnTicks() {
        assertThat(ages(run(nested(), "apply(2, 'half')", "jump(2, 30)").tick(2)))
                .containsExactly(2, 31, 31);
    }

    @Test
    void removingAnActorRemovesThoseUnderItsClock() {
        Trial game = run(nested().tick(5), "vanish(2)", "vanish(2)", "apply(3, 'half')", "jump(3, 5)");
        assertThat(ages(game.tick(1))).containsExactly(6, 0, 0);
    }

    @Test
    void aJumpThatSetsItselfOffIsAFaultAndNotAHang() {
        rig.content("passives", "{'loop': {'gives': {'every': 1, 'do': 'jump(actor.id, 2)'}}}");
        Game game = run(rig.start(1), "add_actor('a', 0, 'loop')").game();
        assertThat(game.tick().result()).isEqualTo(Step.Result.FAULTED);
        assertThat(game.fault().orElseThrow().message()).contains("limit");
    }
}
