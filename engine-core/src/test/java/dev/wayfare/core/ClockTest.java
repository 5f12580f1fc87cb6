package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Step;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockTest extends Fixture {
    private Game listening() {
        scripts();
        content(
                "base",
                "scripts",
                "{'read': {'on': 'clock', 'do': 'y = event.seconds + 60 * event.zone'},"
                        + " 'after': {'on': 'input', 'do': 'if event.action == `clock` && y > 0: x += 1'}}");
        return game();
    }

    @Test
    void anEngineFollowsTheClockOnlyIfSomeModListens() {
        assertThat(engine().followsClock()).isFalse();
        assertThat(listening().engine().followsClock()).isTrue();
    }

    @Test
    void aReadingIsAnInputAndComesBeforeTheInputEvent() {
        Game game = listening();
        assertThat(game.send(new Input.Clock(1000, -2, 1)).done()).isTrue();
        assertThat(get(game, "y")).isEqualTo(880);
        assertThat(get(game, "x")).isEqualTo(11);
        assertThat(game.inputs()).isEqualTo(1);
        assertThat(game.view().ticks()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "0, -1080, true",
        "1099511627776, 1080, true",
        "-1, 0, false",
        "1099511627777, 0, false",
        "0, 1081, false",
        "0, -1081, false"
    })
    void onlyAReadingInRangeIsTaken(long seconds, int zone, boolean taken) {
        Game game = listening();
        String hash = game.hash();
        assertThat(game.send(new Input.Clock(seconds, zone, 1)).result())
                .isEqualTo(taken ? Step.Result.DONE : Step.Result.REFUSED);
        assertThat(game.hash().equals(hash)).isNotEqualTo(taken);
    }

    @Test
    void aReadingIsRefusedWhileADialogIsOpen() {
        scripts();
        content("base", "scripts", "{'ask': {'on': 'start', 'do': 'open(`wait`)'}}");
        content("base", "dialogs", "{'wait': {'text': 'Wait', 'choices': {'ok': {'text': 'OK'}}}}");
        Game game = game();
        assertThat(game.send(new Input.Clock(1000, 0, 1)).result()).isEqualTo(Step.Result.REFUSED);
        choose(game, "ok");
        assertThat(game.send(new Input.Clock(1000, 0, 1)).done()).isTrue();
    }

    @Test
    void aReplayKeepsEachReading(@TempDir Path home) {
        Game game = listening();
        game.record();
        game.send(new Input.Clock(1000, 60, 1));
        game.tick();
        game.send(new Input.Clock(1L << 40, -60, 1));
        game.saveReplay(home.resolve("replay.json"));
        Playback again = game.engine().replay(home.resolve("replay.json"), step -> {});
        assertThat(again.problems()).isEmpty();
        assertThat(get(again.game(), "y")).isEqualTo((double) (1L << 40) - 3600);
        assertThat(again.game().hash()).isEqualTo(game.hash());
    }
}
