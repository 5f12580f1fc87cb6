package dev.wayfare.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Stat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final String TOSS = """
            'toss': {'text': '?', 'choices': {
                'bet': {'text': '.', 'chance': %s, 'success': {'do': 'coins += 1'}, 'failure': {'do': 'coins -= 1'}},
                'pass': {'text': '.'}}}""";

    /** Four keys open a chest of 10 coins. Four lures bring 4. */
    private static final String CHEST = """
            'chest': {'when': 'ticks() <= 4', 'text': '?', 'choices': {
                'key': {'text': '.', 'do': ['a += 1', 'if a == 4: coins += 10']},
                'lure': {'text': '.', 'do': 'coins += 1'},
                'pass': {'text': '.'}}}""";

    private static final Planner PLANNER = Planner.of("coins", 10);

    private final AtomicLong steps = new AtomicLong();
    private Rig rig;

    private Engine game(String booths, String offers) {
        rig = Stall.rig(booths, offers, steps);
        return rig.engine();
    }

    private static Distribution coins(Engine engine, Bot bot, int runs) {
        Audit audit = Lab.of(engine)
                .threads(1)
                .seeds(1, runs)
                .player(Autoplay.of(bot))
                .audit();
        audit.expect("unfinished == 0 && faulted == 0");
        return audit.stats().get("coins");
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void itFindsFourMovesThatPayOnlyTogetherWhereTheLookaheadTakesTheLure() {
        Engine engine = game(CHEST, "");
        assertThat(coins(engine, PLANNER.steps(20_000), 3).mean()).isEqualTo(10);
        assertThat(coins(engine, new Lookahead("coins", 10, 200), 3).mean()).isEqualTo(4);
    }

    @Test
    void itTypesTheBestNumber() {
        // The profit is 8a - a * a, which is 16 at 4.
        Engine engine = game("""
                'lend': {'when': 'ticks() == 1', 'text': '?', 'choices': {
                    'lend': {'text': '.', 'ask': {'max': 10}, 'do': ['a = answer', 'coins -= answer']}}},
                'repay': {'when': 'ticks() == 5', 'text': '.', 'do': 'coins += a * (9 - a)'}""", "");
        assertThat(coins(engine, PLANNER, 3).mean()).isEqualTo(16);
    }

    @Test
    void itSowsAndReapsWhileTheGameRunsAndLeavesAHarmfulActionAlone() {
        Engine engine = game("", """
                'sow': {'when': 'ticks() == 2 && a == 0', 'upTo': 5, 'do': ['a = luck', 'coins -= luck']},
                'reap': {'when': 'ticks() == 6 && a > 0', 'do': ['coins += 3 * a', 'a = 0']},
                'waste': {'do': 'coins -= 1'}""");
        assertThat(coins(engine, PLANNER.every(1), 3).mean()).isEqualTo(10);
        assertThat(coins(engine, new Lookahead("coins", 10, 4), 3).mean()).isZero();
    }

    @Test
    void anActionThatAlwaysPaysDoesNotStopTime() {
        assertThat(coins(game("", "'click': {'do': 'coins += 1'}"), PLANNER.steps(300), 5)
                        .mean())
                .isBetween(10.0, 30.0);
    }

    @Test
    void itLeavesAShopThatItMayBrowseForEverEvenAtACost() {
        rig = Stall.rig(
                        "",
                        "'browse': {'when': 'a == 0', 'do': 'open(`shop`)'}, 'go': {'when': 'a == 0', 'do': ['a = 1', 'coins -= 1']}",
                        steps)
                .content("dialogs", "{'shop': {'text': '?', 'choices': {'back': {'text': '.'}}}}")
                .file(
                        "mod.json",
                        "{'id': 'rig', 'version': '1', 'setting': true, 'plugins': ['fair', 'stall', 'door']}")
                .with(builder -> builder.plugin("door", (GamePlugin)
                        setup -> setup.holdWhile(view -> view.get(Stat.named("a")) == 0)));
        assertThat(coins(rig.engine(), PLANNER.steps(200), 3).mean()).isEqualTo(-1);
    }

    @Test
    void itTakesGoodOddsButCannotSeeTheComingRolls() {
        // Ten bets at 0.8 bring 6 on average. At 0.5 they bring nothing, but 5 to one who peeks.
        assertThat(coins(game(TOSS.formatted(0.8), ""), PLANNER.steps(600), 20).mean())
                .isBetween(4.5, 7.5);
        rig.close();
        assertThat(coins(game(TOSS.formatted(0.5), ""), PLANNER.steps(600), 20).mean())
                .isBetween(-2.0, 2.0);
    }

    @Test
    void itKeepsToAnyBudgetAndStillAnswers() {
        Game game = game(CHEST, "").newGame(1);
        game.tick();
        String hash = game.hash();
        for (int budget : new int[] {1, 2, 7, 100, 3000}) {
            steps.set(0);
            assertThat(Autoplay.of(PLANNER.steps(budget)).next(game)).isPresent();
            assertThat(steps.get()).isBetween(1L, (long) budget);
        }
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void itPlaysOnFromASaveAsItWouldHave() throws IOException {
        Engine engine = game(TOSS.formatted(0.5), "'click': {'do': 'coins += 1'}");
        Planner planner = PLANNER.steps(300);
        for (long seed = 0; seed < 5; seed++) {
            Game straight = engine.newGame(seed);
            Autoplay.of(planner).play(straight);
            Game stopped = engine.newGame(seed);
            new Autoplay(planner, 9, Long.MAX_VALUE).play(stopped);
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            stopped.save(save);
            Game resumed = engine.load(new ByteArrayInputStream(save.toByteArray()));
            Autoplay.of(planner).play(resumed);
            assertThat(resumed.hash()).as("seed %d", seed).isEqualTo(straight.hash());
        }
    }

    @Test
    void onAnotherEngineItTakesThatOnesRules() {
        game(CHEST, "");
        rig.content("rules", "{'lookahead': {'goal': 'coins'}}");
        Engine near = rig.engine();
        Lab lab = Lab.of(near).seeds(1, 1).player(Autoplay.of(Planner.of(near).orElseThrow()));
        try (Engine far = near.withSet(Map.of("rules/lab-planner/ticks", "5", "rules/lab-planner/steps", "20000"))) {
            assertThat(lab.audit().stats().get("coins").mean()).isEqualTo(4);
            assertThat(lab.on(far).audit().stats().get("coins").mean()).isEqualTo(10);
        }
    }

    @Test
    void theRulesGiveItsGoalHorizonAndBudget() {
        assertThat(Planner.of(game(CHEST, ""))).isEmpty();
        rig.content("rules", "{'lookahead': {'goal': 'coins'}}");
        assertThat(coins(rig.engine(), Planner.of(rig.engine()).orElseThrow(), 1)
                        .mean())
                .isEqualTo(4);
        rig.content("rules", "{'lookahead': {'goal': 'coins'}, 'lab-planner': {'ticks': 5, 'steps': 20000}}");
        assertThat(coins(rig.engine(), Planner.of(rig.engine()).orElseThrow(), 1)
                        .mean())
                .isEqualTo(10);
        rig.content(
                "rules",
                "{'lookahead': {'goal': '-coins'}, 'lab-planner': {'goal': 'coins', 'ticks': 5, 'steps': 20000}}");
        assertThat(coins(rig.engine(), Planner.of(rig.engine()).orElseThrow(), 1)
                        .mean())
                .isEqualTo(10);
        rig.content("rules", "{'lab-planner': {'steps': 0}}");
        assertThatThrownBy(rig::engine).hasMessageContaining("\"steps\" or \"every\" below 1");
    }
}
