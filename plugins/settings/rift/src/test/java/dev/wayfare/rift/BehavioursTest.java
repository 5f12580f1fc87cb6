package dev.wayfare.rift;

import static dev.wayfare.rift.Script.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Behaviour trees, with no fight for them to give orders in. */
class BehavioursTest {
    private final Rig rig = Rig.plugins("actors", "behaviours")
            .content("stats", "{'a': {'start': 0}, 'b': {'start': 0}, 'c': {'start': 0}}")
            .content("statuses", "{'half': {'name': 'Half', 'gives': {'multiply': {'period': 2}}}}");

    @AfterEach
    void close() {
        rig.close();
    }

    private Trial following(String tree) {
        rig.content("behaviours", "{'tree': " + tree + "}").engine();
        return run(rig.start(1), "add_actor('x', 0)", "behave(1, 'tree')");
    }

    private static List<Integer> counts(Trial game) {
        return Stream.of("a", "b", "c").map(stat -> (int) game.get(stat)).toList();
    }

    @Test
    void anOrderComesAtEveryFifthOfTheActorsOwnTicks() {
        Trial game = following("{'do': 'a += 1'}");
        assertThat(List.of(game.tick(49).get("a"), game.tick(1).get("a"))).containsExactly(9.0, 10.0);
        assertThat(run(game, "apply(1, 'half')").tick(50).get("a")).isEqualTo(15);
    }

    @ParameterizedTest
    @CsvSource({"first, 1, 0, 1", "all, 1, 0, 0"})
    void firstStopsAtASuccessAndAllAtAFailure(String kind, int a, int b, int c) {
        Trial game = following("{'" + kind
                + "': {'x': {'do': 'a += 1'}, 'y': {'when': false}, 'z': {'do': 'b += 1'}}, 'do': 'c += 1'}");
        assertThat(counts(game.tick(5))).containsExactly(a, b, c);
    }

    @Test
    void chancesAndWeightsComeUpAsOftenAsStated() {
        Trial game = following("""
                {'chance': 0.5, 'any': {'x': {'weight': 3, 'do': 'a += 1'}, 'y': {'do': 'b += 1'},
                                        'shut': {'when': false, 'weight': 9}, 'never': {'weight': 0, 'do': 'c += 1'}}}""");
        List<Integer> counts = counts(game.tick(5 * 8000));
        assertThat(counts.get(0)).isCloseTo(3000, within(130));
        assertThat(counts.get(1)).isCloseTo(1000, within(90));
        assertThat(counts.get(2)).isZero();
    }

    @Test
    void aBranchOfTwoKindsIsRefusedAtLoad() {
        assertThatThrownBy(() -> following("{'first': {'x': {}}, 'all': {'y': {}}}"))
                .hasMessageContaining("only one of");
    }
}
