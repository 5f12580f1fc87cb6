package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;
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
        Audit audit = Audit.of(engine, player, 100, 500, 3);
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
        assertThat(audit.endings()).containsOnlyKeys("done");
        assertThat(audit.faults().keySet())
                .isNotEmpty()
                .containsExactlyElementsOf(games.stream()
                        .filter(game -> game.fault().isPresent())
                        .map(Game::seed)
                        .toList());
        assertThat(audit.unfinished())
                .isPositive()
                .isEqualTo(500 - audit.faulted() - audit.endings().get("done"));
    }

    @Test
    void theNumberOfThreadsChangesNoDigit() {
        Distribution one = Audit.of(engine, player, 1, 2000, 1).stats().get("score");
        Distribution five = Audit.of(engine, player, 1, 2000, 5).stats().get("score");
        assertThat(List.of(five.mean(), five.sd(), five.percentile(50)))
                .containsExactly(one.mean(), one.sd(), one.percentile(50));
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
