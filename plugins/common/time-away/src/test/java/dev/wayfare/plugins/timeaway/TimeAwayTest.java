package dev.wayfare.plugins.timeaway;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeAwayTest {
    private static final long NOON = 1_893_499_200L;
    private static final long YEAR = 365 * 86_400L;

    private final Rig rig = Rig.plugins("time-away")
            .content("stats", "{'eggs': {'max': 12}, 'rings': {}, 'runs': {}}")
            .content(
                    "accruals",
                    "{'eggs': {'every': 40, 'do': 'eggs += times'}, 'rings': {'every': 7, 'do': ['rings += times', 'runs += 1']}}");

    @AfterEach
    void close() {
        rig.close();
    }

    private Trial after(long... seconds) {
        Trial game = rig.start(1).clock(NOON, 0);
        Arrays.stream(seconds).forEach(second -> game.clock(NOON + second, 0));
        return game;
    }

    @Test
    void settlingAtOnceEqualsSettlingInManySteps() {
        RandomStream random = RandomStream.of(5, "steps");
        long[] times = new long[200];
        Arrays.setAll(times, i -> (i == 0 ? 0 : times[i - 1]) + random.between(0, 4));
        Trial once = after(times[199]);
        Trial often = after(times);
        assertThat(often.get("eggs")).isEqualTo(once.get("eggs")).isEqualTo(Math.floor((double) times[199] / 40));
        assertThat(often.get("rings")).isEqualTo(once.get("rings")).isPositive();
    }

    @Test
    void theRemainderIsKept() {
        assertThat(after(39).get("eggs")).isZero();
        assertThat(after(39, 40, 79).get("eggs")).isEqualTo(1);
        assertThat(after(39, 41, 80).get("eggs")).isEqualTo(2);
    }

    @Test
    void tenYearsAreOneRunOfEachAccrual() {
        Trial game = after(10 * YEAR);
        assertThat(List.of(game.get("eggs"), game.get("rings"), game.get("runs")))
                .containsExactly(12.0, 45_051_428.0, 1.0);
    }

    @Test
    void aClockSetBackGivesAndTakesNothing() {
        assertThat(after(80, -YEAR).get("eggs")).isEqualTo(2);
        assertThat(after(80, -YEAR, 80).get("eggs")).as("put right again").isEqualTo(2);
        assertThat(after(80, -YEAR, 40 - YEAR).get("eggs")).as("left wrong").isEqualTo(3);
        assertThat(after(80, 79, 80, 79, 80, 119).get("eggs")).as("jittering").isEqualTo(2);
    }

    @Test
    void aChangeOfZoneMovesOnlyTheHour() {
        Trial game = after(80).clock(NOON + 80, -13 * 60);
        assertThat(List.of(game.get("hour"), game.get("eggs"))).containsExactly(23.0, 2.0);
        assertThat(game.clock(NOON + 80, 345).get("hour")).isEqualTo(17);
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "9007199254740991, 0", "5, 1081", "5, -2147483648"})
    void aTimeThatNoClockShowsIsRefused(long seconds, int zone) {
        Game game = after(80).game();
        String hash = game.hash();
        assertThat(game.send(new Input.Clock(seconds, zone, 1)).result()).isEqualTo(Step.Result.REFUSED);
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void aBotIsSentTheClockWhileTimeRuns() {
        Game game = rig.start(1).game();
        new Autoplay(new RandomBot(), Autoplay.MAX_STEPS, 1000).play(game);
        assertThat(game.view().get(Stat.named("eggs"))).isEqualTo(2);
    }
}
