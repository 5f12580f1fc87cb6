package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Saves;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriverTest extends Fixture {
    private static Optional<Input> firstChoice(Game game) {
        return game.prompt().map(prompt -> Input.Answer.to(prompt, "ok"));
    }

    @TempDir
    Path home;

    private Catalog catalog;
    private Saves saves;

    private Driver drive(String pace, int asksAt) {
        mod("base", "'setting': true" + pace);
        scripts();
        content(
                "base",
                "dialogs",
                "{'ask': {'text': 'Well?', 'choices': {'ok': {'text': 'OK', 'do': 'cue(`ding`)'}}}}");
        content(
                "base",
                "scripts",
                "{'ask': {'on': 'tick', 'do': 'if ticks() == " + asksAt
                        + ": open(`ask`)'}, 'time': {'on': 'clock', 'do': 'y += 1'}}");
        catalog = builder.catalog();
        saves = catalog.saves(home);
        return new Driver(saves.start(catalog.load("base"), 1), DriverTest::firstChoice);
    }

    @AfterEach
    void close() {
        catalog.close();
    }

    private static long after(Driver driver, int frames, double seconds) {
        for (int i = 0; i < frames; i++) {
            driver.advance(seconds);
        }
        return driver.game().view().ticks();
    }

    private long savedTicks(Driver driver) {
        return saves.resume(driver.game().engine(), saves.list().get(0))
                .game()
                .view()
                .ticks();
    }

    @Test
    void timeBecomesTicksAtThePaceWhateverTheFrameRateAndAStallIsNotMadeUpFor() {
        Driver driver = drive(", 'ticksPerSecond': 20", -1);
        assertThat(after(driver, 144, 1.0 / 144)).isEqualTo(20);
        assertThat(after(driver, 7, 1.0 / 7)).isEqualTo(40);
        assertThat(after(driver, 1, 3600)).isEqualTo(45);
        assertThat(after(driver, 1, -5) + after(driver, 1, Double.NaN)).isEqualTo(2 * 45);
        driver.pace(false, 4);
        assertThat(after(driver, 10, 0.1)).isEqualTo(125);
        assertThatThrownBy(() -> driver.pace(false, 17)).hasMessageContaining("from 0.25 to 16");
    }

    @Test
    void aPauseSavesAndStopsAutoPlayToo() {
        Driver driver = drive(", 'ticksPerSecond': 20", -1);
        after(driver, 10, 0.1);
        driver.auto(Driver.Auto.ALL);
        driver.pace(true, 1);
        assertThat(after(driver, 100, 0.1)).isEqualTo(20).isEqualTo(savedTicks(driver));
    }

    @Test
    void aDialogStopsTimeInMidFrameIsSavedAndLeavesNoTicksOwed() {
        Driver driver = drive(", 'ticksPerSecond': 100", 3);
        List<String> heard = new ArrayList<>();
        driver.onStep((input, step) ->
                heard.add(input == null ? "tick" : step.cues().get(0).kind()));
        assertThat(after(driver, 9, 0.2)).isEqualTo(3).isEqualTo(savedTicks(driver));
        assertThat(driver.tick().done()).isFalse();
        driver.send(firstChoice(driver.game()).orElseThrow());
        assertThat(driver.advance(0)).isFalse();
        assertThat(heard).containsExactly("tick", "tick", "tick", "ding");
    }

    @Test
    void withNoPaceAutoPlayTicksFourTimesASecondAndLeavesTwoSecondsToReadAChoice() {
        Driver driver = drive("", 4);
        assertThat(after(driver, 80, 0.125)).isZero();
        driver.auto(Driver.Auto.TICKS);
        assertThat(after(driver, 6, 0.125)).isEqualTo(3);
        assertThat(after(driver, 2 + 32, 0.125)).isEqualTo(4);
        driver.auto(Driver.Auto.ALL);
        after(driver, 15, 0.125);
        assertThat(driver.game().inputs()).isZero();
        assertThat(driver.advance(0.125)).isTrue();
        assertThat(driver.game().inputs()).isOne();
    }

    @Test
    void theClockIsReadEveryFiveSecondsAlsoWhenItIsSetBack() {
        Driver driver = drive("", -1);
        assertThat(LongStream.of(100, 104, 105, 106, 50).filter(seconds -> driver.readClock(seconds, 0)))
                .containsExactly(100L, 105L, 50L);
        assertThat(get(driver.game(), "y")).isEqualTo(3);
    }
}
