package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Engine;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lab's side of a cluster. Its worker is another engine in this JVM; the module {@code cluster} tests real ones. */
class ClusterTest {
    private static final String BOOTHS = """
            'toss': {'text': '?', 'choices': {
                'bet': {'text': 'Bet', 'chance': 0.3, 'success': {'do': 'coins += prize'}, 'failure': {'do': 'coins -= 1 / 3'}},
                'pass': {'text': 'Pass'}}},
            'trap': {'when': 'coins > 7', 'text': '.', 'do': 'coins += 1 / (luck - 1)'}""";

    private final Rig rig = Fair.rig(BOOTHS)
            .content("values", "{'prize': 2.7}")
            .content("rules", "{'lookahead': {'goal': 'coins'}}")
            .content(
                    "milestones",
                    "{'five': {'when': 'coins >= 5', 'by': 'luck'}, 'odd': {'when': '1 / (luck - 2) > 0'}}");
    private final Lab lab = Lab.of(rig.engine()).seeds(5, 700);

    /** Hands over the results of the last so many tasks, backwards. */
    private record Backwards(int ranges, UnaryOperator<byte[]> worker, int most) implements Cluster {
        @Override
        public Future<?> submit(List<byte[]> tasks, Consumer<byte[]> results) {
            return CompletableFuture.runAsync(() -> IntStream.range(0, Math.min(most, tasks.size()))
                    .forEach(i -> results.accept(worker.apply(tasks.get(tasks.size() - 1 - i)))));
        }
    }

    private Cluster cluster(int ranges, Engine other) {
        return new Backwards(ranges, Lab.of(rig.engine()).worker(other), Integer.MAX_VALUE);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 13, 5000})
    void aTracedAuditIsTheSameInEveryFigureFaultAndChartHoweverItIsCut(int ranges) {
        Audit here = lab.tracedAudit();
        Audit there = lab.cluster(cluster(ranges, null)).tracedAudit();
        assertThat(here.outcomes().faults())
                .isNotEmpty()
                .isEqualTo(there.outcomes().faults());
        assertThat(here.problems()).isNotEmpty().isEqualTo(there.problems());
        assertThat(there.figures()).isEqualTo(here.figures());
        assertThat(there.tables()).isEqualTo(here.tables());
        assertThat(there.html()).isEqualTo(here.html());
    }

    @Test
    void soAreAComparisonASweepAndATuning() {
        try (Engine richer = rig.engine().withSet(Map.of("values/prize", "3.1"))) {
            assertThat(lab.cluster(cluster(9, richer)).compare(richer).figures())
                    .isEqualTo(lab.compare(richer).figures());
        }
        Lab remote = lab.cluster(cluster(50, null));
        List<Knob> prize = List.of(new Knob("values/prize", 0.5, 3));
        assertThat(remote.sweep(prize, 3).tables())
                .isEqualTo(lab.sweep(prize, 3).tables());
        Map<String, Double> target = Map.of("coins.mean", 1.0);
        assertThat(remote.tune(prize, target)).usingRecursiveComparison().isEqualTo(lab.tune(prize, target));
    }

    @Test
    void aWorkerWithOtherContentOrAnotherBotRefuses() {
        Cluster same = cluster(4, null);
        assertThatThrownBy(lab.player(Autoplay.of(new Explorer())).cluster(same)::audit)
                .hasMessageContaining("another bot");
        rig.content("values", "{'prize': 2.8}");
        assertThatThrownBy(lab.cluster(cluster(4, null))::audit).hasMessageContaining("other mods");
    }

    @Test
    void aResultThatIsMissingIsAFailure() {
        assertThatThrownBy(lab.cluster(new Backwards(7, lab.worker(null), 5))::audit)
                .hasMessageContaining("no result for 2 of its tasks");
    }

    @Test
    void aLabThatIsStoppedHasTheRangesThatCameBackOrElseOneGame() {
        AtomicBoolean stopped = new AtomicBoolean();
        Lab stoppable =
                lab.cluster(cluster(7, null)).stoppedBy(stopped::get).progress(games -> stopped.set(games >= 200));
        assertThat(stoppable.audit().figures())
                .isEqualTo(lab.seeds(505, 200).audit().figures());
        assertThat(stoppable.audit().figures())
                .isEqualTo(lab.seeds(5, 1).audit().figures());
    }
}
