package dev.wayfare.rift;

import static dev.wayfare.rift.Script.reload;
import static dev.wayfare.rift.Script.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Subscriptions, with the plugin {@code actors} alone. Each listener that acts writes one more digit of {@code heard}. */
class ListenersTest {
    private final Rig rig = Rig.plugins("actors")
            .content("stats", "{'heard': {'start': 0}}")
            .content("signals", "{'ping': {}, 'pong': {}, 'dusk': {}}")
            .content("statuses", """
                    {'a': {'name': 'A', 'gives': {'listeners': ['by-id']}},
                     'b': {'name': 'B', 'gives': {'listeners': ['by-id', 'once']}}}""")
            .content("listeners", """
                    {'by-id': {'on': 'ping', 'do': 'heard = 10 * heard + 1'},
                     'by-condition': {'when': 'event.amount > 5', 'do': 'heard = 10 * heard + 2'},
                     'by-both': {'on': 'ping', 'when': 'event.amount > 5', 'do': 'heard = 10 * heard + 3'},
                     'once': {'on': 'ping', 'once': true, 'do': ['heard = 10 * heard + 4', 'signal(`ping`, actor.id)']},
                     'picky': {'on': 'ping', 'when': 'event.amount > 5', 'once': true, 'do': 'heard = 10 * heard + 5'},
                     'by-day': {'on': 'ping', 'until': 'dusk', 'do': 'heard = 10 * heard + 6'},
                     'quitter': {'on': 'ping', 'do': ['unlisten(actor.id, `quitter`)', 'heard = 10 * heard + 7']},
                     'silencer': {'on': 'ping', 'do': ['unlisten(1, `by-id`)', 'vanish(2)']},
                     'recruiter': {'on': 'ping', 'do': 'listen(actor.id, `by-id`)'},
                     'echo': {'on': 'pong', 'do': ['signal(`ping`, actor.id)', 'heard = 10 * heard + 8']},
                     'endless': {'on': 'pong', 'do': 'signal(`pong`, actor.id)'},
                     'ticking': {'on': 'tick', 'do': 'heard = 10 * heard + actor.id'}}""");
    private final Trial game = run(rig.start(1), "add_actor('a', 0)", "add_actor('b', 0)");

    @AfterEach
    void close() {
        rig.close();
    }

    private void listen(String... listeners) {
        Stream.of(listeners).forEach(listener -> run(game, "listen(1, '" + listener + "')"));
    }

    private int heard(String signal) {
        return (int) run(game, "heard = 0", "signal(" + signal + ")").get("heard");
    }

    @ParameterizedTest
    @CsvSource({"ping, 1, 1", "ping, 9, 123", "pong, 9, 2", "pong, 1, 0"})
    void theyHearByIdByConditionOrByBothInTheOrderSubscribed(String signal, int amount, int expected) {
        listen("by-id", "by-condition", "by-both", "by-id");
        assertThat(heard("'" + signal + "', 1, 0, " + amount)).isEqualTo(expected);
    }

    @Test
    void anEventAboutOneActorReachesOnlyItAndAnyOtherReachesAll() {
        run(game, "listen(2, 'by-day')", "listen(1, 'by-id')", "listen(2, 'ticking')", "listen(1, 'ticking')");
        assertThat(game.tick(1).get("heard")).isEqualTo(12);
        assertThat(List.of(heard("'ping', 1"), heard("'ping', 2"), heard("'ping', 0")))
                .containsExactly(1, 6, 16);
    }

    @Test
    void oneForOnceDoesNotHearWhatItCausesAndLeavesNothingBehind() {
        String without = game.game().hash();
        listen("once");
        assertThat(List.of(heard("'ping', 1"), heard("'ping', 1"))).containsExactly(4, 0);
        assertThat(game.game().hash()).isEqualTo(without);
        assertThat(run(game, "unlisten(1, 'once')", "unlisten(99, 'once')")
                        .game()
                        .hash())
                .isEqualTo(without);
    }

    @Test
    void oneForOnceIsNotSpentUntilItsConditionHolds() {
        listen("picky");
        assertThat(List.of(heard("'ping', 1"), heard("'ping', 1, 0, 9"), heard("'ping', 1, 0, 9")))
                .containsExactly(0, 5, 0);
    }

    @Test
    void oneEndsAtTheEventThatItLastsUntil() {
        listen("by-day", "by-id");
        assertThat(List.of(heard("'ping', 1"), heard("'dusk', 0"), heard("'ping', 1")))
                .containsExactly(61, 0, 1);
    }

    @Test
    void oneThatRemovesItselfFinishesAndTheNextStillHears() {
        listen("quitter", "by-id");
        assertThat(List.of(heard("'ping', 1"), heard("'ping', 1"))).containsExactly(71, 1);
    }

    @Test
    void oneRemovedByAnotherDuringDeliveryDoesNotHear() {
        listen("silencer", "by-id", "by-day");
        run(game, "listen(2, 'by-id')");
        assertThat(heard("'ping', 0")).isEqualTo(6);
    }

    @Test
    void oneAddedDuringDeliveryWaitsForTheNextEvent() {
        listen("recruiter");
        assertThat(List.of(heard("'ping', 1"), heard("'ping', 1"))).containsExactly(0, 1);
    }

    @Test
    void anEventThatAListenerEmitsIsDeliveredAtOnceAndACycleIsAFault() {
        listen("echo", "by-id");
        assertThat(heard("'pong', 1")).isEqualTo(18);
        run(game, "listen(2, 'endless')");
        game.game().engine().inspector().run(game.game(), "signal('pong', 2)");
        assertThat(game.game().fault().orElseThrow().message()).contains("pong", "64");
    }

    @Test
    void aGiftsListenerStaysWhileAnyGiftNamesItAndASpentOneIsNotRenewed() {
        run(game, "apply(1, 'b')");
        assertThat(heard("'ping', 1")).isEqualTo(141);
        run(game, "apply(1, 'a')");
        assertThat(heard("'ping', 1")).isEqualTo(1);
        run(game, "lift(1, 'b')");
        assertThat(heard("'ping', 1")).isEqualTo(1);
        run(game, "lift(1, 'a')");
        assertThat(heard("'ping', 1")).isZero();
    }

    @Test
    void subscriptionsAreSavedInTheirOrder() {
        listen("by-day", "picky", "by-id");
        assertThat(run(reload(game, rig.engine()), "signal('ping', 1, 0, 9)").get("heard"))
                .isEqualTo(651);
    }
}
