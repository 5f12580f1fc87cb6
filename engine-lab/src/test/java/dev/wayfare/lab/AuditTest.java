package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayfare.api.Dialog;
import dev.wayfare.api.DialogKey;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AuditTest {
    record Turn() {}

    private static final Stat SCORE = Stat.named("score");
    private static final DialogKey<Turn> TURN = DialogKey.of("turn", Turn.class);

    /** Each tick asks for a choice. Seeds decide whether a game ends, faults or runs on. */
    static final class Gamble implements GamePlugin {
        @Override
        public void init(Setup setup) {
            setup.dialog(
                    TURN,
                    (view, turn) -> Dialog.saying(Text.of("turn"))
                            .choice(
                                    "small",
                                    Text.of("small"),
                                    world -> world.add(SCORE, world.random().uniform()))
                            .choice("large", Text.of("large"), world -> world.add(SCORE, 1000))
                            .choice("cheat", Text.of("cheat"), world -> world.end("cheated"))
                            .lockedUnless(false, Text.of("no")));
        }

        @Override
        public void update(WorldState world) {
            if (world.random().chance(0.1)) {
                world.end("done");
            } else if (world.random().chance(0.01)) {
                world.add(SCORE, 1e6);
                throw new IllegalStateException("unlucky");
            }
            world.open(TURN, new Turn());
        }
    }

    private final Rig rig = Rig.plugins()
            .content("stats", "{'score': {'fraction': true}}")
            .with(builder -> builder.plugin("gamble", new Gamble()));
    private final Engine engine = rig.engine();
    private final Autoplay player = new Autoplay(new RandomBot(), 40, Long.MAX_VALUE);

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void itSummarisesTheGamesThatTheSeedsPlayAlone() {
        Audit audit = Lab.of(engine).player(player).seeds(100, 500).threads(3).audit();
        List<Game> games = LongStream.range(100, 600).mapToObj(engine::newGame).toList();
        games.forEach(player::play);
        double[] scores = games.stream()
                .mapToDouble(game -> game.view().get(SCORE))
                .sorted()
                .toArray();
        double mean = Arrays.stream(scores).average().orElseThrow();
        double variance = Arrays.stream(scores)
                .map(s -> (s - mean) * (s - mean))
                .average()
                .orElseThrow();

        Distribution score = audit.stats().get("score");
        assertThat(score.mean()).isCloseTo(mean, within(1e-8));
        assertThat(score.sd()).isCloseTo(Math.sqrt(variance), within(1e-8));
        assertThat(score.percentile(95)).isCloseTo(scores[475], within(scores[475] / 8000));
        assertThat(audit.outcomes().endings()).containsOnlyKeys("done");
        assertThat(audit.outcomes().faults().keySet())
                .isNotEmpty()
                .containsExactlyElementsOf(games.stream()
                        .filter(game -> game.fault().isPresent())
                        .map(Game::seed)
                        .toList());
        assertThat(audit.outcomes().unfinished())
                .isPositive()
                .isEqualTo(500
                        - audit.outcomes().faulted()
                        - audit.outcomes().endings().get("done"));
    }

    @Test
    void neitherThreadsNorMergingRangesChangesADigit() {
        rig.content("milestones", "{'rich': {'when': 'score > 2000', 'by': 'floor(100 * (score % 1))'}}")
                .content("rules", "{'lookahead': {'goal': 'score', 'ticks': 2}}");
        Lab lab = Lab.of(rig.engine()).player(player);
        Audit one = lab.seeds(1, 2000).threads(1).tracedAudit();
        Audit first = lab.seeds(1, 700).threads(2).tracedAudit();
        Audit merged = lab.seeds(701, 1300).threads(3).tracedAudit().plus(first);
        assertThat(one.milestones().get("rich").groups()).hasSize(50);
        for (Audit other : List.of(lab.seeds(1, 2000).threads(5).tracedAudit(), merged)) {
            assertThat(other.tables()).isEqualTo(one.tables());
            assertThat(other.html()).isEqualTo(one.html());
        }
        assertThatThrownBy(() -> merged.plus(first)).hasMessageContaining("both audits have the seed 1");
    }

    @Test
    void aStepThatIsUndoneIsNoSource() {
        Audit audit = Lab.of(engine).player(player).tracedAudit();
        Trace.Flow flow = audit.trace().orElseThrow().flows().get(new Trace.Source("score", "gamble", ""));
        assertThat(flow.gained() / 1000).isCloseTo(audit.stats().get("score").mean(), within(1e-6));
    }

    @Test
    void theRandomBotPlaysOnFromASaveAsItWouldHave() throws IOException {
        Autoplay whole = Autoplay.of(new RandomBot());
        for (long seed = 0; seed < 30; seed++) {
            Game straight = engine.newGame(seed);
            whole.play(straight);
            Game stopped = engine.newGame(seed);
            new Autoplay(new RandomBot(), Autoplay.MAX_STEPS, 3).play(stopped);
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            stopped.save(save);
            Game resumed = engine.load(new ByteArrayInputStream(save.toByteArray()));
            whole.play(resumed);
            assertThat(resumed.hash()).as("seed %d", seed).isEqualTo(straight.hash());
        }
    }

    @Test
    void theTickLimitStopsBeforeADialogIsAnswered() {
        Game game = rig.start(1).roll("gamble", 0.5, 0.5).game();
        new Autoplay(new RandomBot(), Autoplay.MAX_STEPS, 1).play(game);
        assertThat(game.status()).isEqualTo(Game.Status.WAITING);
        assertThat(game.inputs()).isZero();
    }
}
