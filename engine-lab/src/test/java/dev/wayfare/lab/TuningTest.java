package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Engine;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Games whose answers are worked out by hand: ten turns, each of which pays {@code prize} with the chance {@code odds}. */
class TuningTest {
    private static final Knob ODDS = new Knob("values/odds", 0, 1);
    private static final Knob PRIZE = new Knob("values/prize", 0, 10);

    private final Rig rig = Fair.rig("'toss': {'text': '.', 'do': 'if random() < odds: coins += prize'}")
            .content("stats", "{'coins': {'fraction': true}, 'luck': {}}")
            .content("values", "{'odds': 0.2, 'prize': 2}");
    private final Lab lab = Lab.of(rig.engine());

    @AfterEach
    void close() {
        rig.close();
    }

    /** The chance of five wins or more, which is what it takes to end well off. */
    private static double wellOff(double odds) {
        return 1 - new BinomialDistribution(null, 10, odds).cumulativeProbability(4);
    }

    @Test
    void itFindsTheOddsThatGiveAShareAndRepeatsOnAnyNumberOfThreads() {
        Map<String, Double> target = Map.of("share.well_off", wellOff(0.6));
        Tuning tuning = lab.seeds(1, 2000).tune(List.of(ODDS), target);
        assertThat(tuning.succeeded()).isTrue();
        assertThat(tuning.set().get("values/odds")).isCloseTo(0.6, within(0.01));
        assertThat(tuning.games()).isLessThanOrEqualTo(Lab.gamesToTune(1, 2000));
        Tuning again = lab.seeds(1, 2000).threads(1).tune(List.of(ODDS), target);
        assertThat(again.set()).isEqualTo(tuning.set());
        assertThat(again.targets()).isEqualTo(tuning.targets());
    }

    /** The mean is 10 * odds * prize, and the deviation is prize * sqrt(10 * odds * (1 - odds)). */
    @Test
    void twoTargetsFixTwoNumbers() {
        Tuning tuning = lab.seeds(1, 2000)
                .tune(List.of(ODDS, PRIZE), Map.of("coins.mean", 30.0, "coins.sd", 5 * Math.sqrt(2.4)));
        assertThat(tuning.succeeded()).isTrue();
        assertThat(tuning.set().get("values/odds")).isCloseTo(0.6, within(0.02));
        assertThat(tuning.set().get("values/prize")).isCloseTo(5, within(0.15));
    }

    /** Both start a fifth of the way along their ranges, so the nearest answer moves them alike. */
    @Test
    void ofManyAnswersItTakesTheNearestToTodays() {
        Tuning tuning = lab.seeds(1, 1000).tune(List.of(ODDS, PRIZE), Map.of("coins.mean", 16.0));
        assertThat(tuning.set().get("values/odds")).isCloseTo(0.4, within(0.04));
        assertThat(tuning.set().get("values/prize")).isCloseTo(4, within(0.4));
    }

    @Test
    void whatIsMetAlreadyStaysAsItIs() {
        Tuning tuning = lab.seeds(1, 50).tune(List.of(ODDS, PRIZE), Map.of("ticks.mean", 11.0));
        assertThat(tuning.set()).isEqualTo(Map.of("values/odds", 0.2, "values/prize", 2.0));
    }

    /** Sixty intervals that each cover with a chance of 95% cover fewer than 52 times once in 350. */
    @Test
    void itsIntervalsCoverTheTruthAsOftenAsTheyClaim() {
        List<Tuning> tunings = LongStream.range(0, 60)
                .mapToObj(i -> lab.seeds(1 + i * 1000, 100).threads(1).tune(List.of(ODDS), Map.of("coins.mean", 10.0)))
                .toList();
        assertThat(tunings.stream().filter(tuning -> {
                    double truth = 20 * tuning.set().get("values/odds");
                    Tuning.Target target = tuning.targets().get(0);
                    return target.low() <= truth && truth <= target.high();
                }))
                .hasSizeGreaterThanOrEqualTo(52);
        // Nor are they wider than they need be: the standard error is 2 * sqrt(2.5 / 100).
        assertThat(tunings.stream()
                        .map(tuning -> tuning.targets().get(0))
                        .mapToDouble(target -> target.high() - target.got())
                        .average()
                        .orElseThrow())
                .isCloseTo(2.09 * 2 * Math.sqrt(0.025), within(0.05));
    }

    @Test
    void aTargetOutOfReachFailsWithTheNearest() {
        Tuning tuning = lab.seeds(1, 100).tune(List.of(ODDS), Map.of("coins.mean", 50.0));
        assertThat(tuning.succeeded()).isFalse();
        assertThat(tuning.set()).containsEntry("values/odds", 1.0);
        assertThat(tuning.targets().get(0).got()).isEqualTo(20);
    }

    @Test
    void aMistakeIsNamed() {
        assertThatThrownBy(() -> lab.tune(List.of(ODDS), Map.of("coins.maen", 5.0)))
                .hasMessageContaining("Did you mean \"coins.mean\"?");
        assertThatThrownBy(() -> lab.sweep(List.of(new Knob("values/ods", 0, 1)), 3))
                .hasMessageContaining("Did you mean \"odds\"?");
        assertThatThrownBy(() -> lab.sweep(List.of(ODDS, ODDS), 3)).hasMessageContaining("each only once");
    }

    @Test
    void aStoppedSearchHasItsBestSoFarAndIsNotConfirmed() {
        AtomicInteger asked = new AtomicInteger();
        Tuning tuning = lab.seeds(1, 100)
                .threads(1)
                .stoppedBy(() -> asked.incrementAndGet() > 600)
                .tune(List.of(ODDS), Map.of("coins.mean", 10.0));
        assertThat(tuning.confirmed()).isFalse();
        assertThat(tuning.set()).containsKey("values/odds");
        assertThat(tuning.games()).isLessThanOrEqualTo(600);
    }

    @Test
    void eachPointOfASweepIsTheAuditWithItsNumbers() {
        Sweep sweep = lab.seeds(1, 200).sweep(List.of(ODDS, PRIZE), 3);
        assertThat(sweep.points()).hasSize(9);
        assertThat(sweep.points().get(7).set()).isEqualTo(Map.of("values/odds", 1.0, "values/prize", 5.0));
        assertThat(sweep.points().get(7).figures()).containsEntry("coins.mean", 50.0);
        try (Engine set = rig.engine().withSet(Map.of("values/odds", "0.5", "values/prize", "10"))) {
            assertThat(sweep.points().get(5).figures())
                    .isEqualTo(Lab.of(set).seeds(1, 200).audit().figures());
        }
    }
}
