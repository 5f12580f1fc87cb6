package dev.wayfare.plugins.triggers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.lab.Rig;
import org.junit.jupiter.api.Test;

class TriggersTest {
    @Test
    void triggersRunAtTheirEventInTheOrderWrittenAndOnceIfAsked() {
        try (Rig rig = Rig.plugins("triggers").content("stats", "{'n': {}}").content("triggers", """
                {'count': {'on': 'tick', 'do': ['n += 1']},
                 'big': {'on': 'tick', 'when': 'n >= 2', 'once': true, 'do': ['let m = n * 10', 'emit(`later`, 2)'], 'text': 'Big {m}'},
                 'echo': {'on': 'later', 'do': ['end(`won`)'], 'text': 'Echo {n}'},
                 'last': {'on': 'end', 'when': 'event.ending == `won`', 'text': 'Ended: {event.ending}'}}""")) {
            assertThat(rig.start(1).tickUntilStopped().log()).containsExactly("Big 20", "Echo 4", "Ended: won");
        }
    }

    @Test
    void oneThatAnEarlierOneHasSpentOrThatComesAfterTheEndingDoesNotRun() {
        try (Rig rig = Rig.plugins("triggers")
                .content("stats", "{'n': {}}")
                .content("triggers", """
            {'begin': {'on': 'tick', 'do': 'emit(`bell`)'},
             'never': {'on': 'bell', 'once': true, 'when': 'n < 0', 'text': 'Never'},
             'again': {'on': 'bell', 'when': 'n == 0', 'do': ['n = 1', 'emit(`bell`)']},
             'single': {'on': 'bell', 'once': true, 'text': 'Single'},
             'stop': {'on': 'tick', 'when': 'ending() == `` && !over', 'do': 'end(`won`)'},
             'late': {'on': 'tick', 'text': 'Late'},
             'first': {'on': 'end', 'when': 'over', 'text': 'First'},
             'second': {'on': 'end', 'text': 'Second'}}""")
                .content("values", "{'over': 'ending() != ``'}")) {
            assertThat(rig.start(1).tickUntilStopped().log()).containsExactly("Single", "First", "Second");
        }
    }
}
