package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.GameOption;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest extends Fixture {
    @BeforeEach
    void writeOptions() {
        scripts();
        content(
                "base",
                "options",
                "{'size': {'default': 3, 'min': 1, 'max': 9, 'label': 'Size'}, 'storms': {'default': false}, 'mood': {'default': 'calm', 'choices': ['calm', 'grim']}}");
        content(
                "base",
                "scripts",
                "{'s': {'on': 'start', 'do': 'x = size + 10 * storms + (mood == `grim` ? 100 : 0)', 'text': '{mood}'}}");
    }

    @Test
    void theyAreChosenForAGameAndStayInItsSaveAndItsReplay() {
        Engine engine = game().engine();
        assertThat(engine.options()).map(GameOption::start).containsExactly(3.0, false, "calm");
        Game game = engine.withOptions(Data.of(Map.of("size", "7", "storms", true, "mood", "grim")))
                .newGame(1);
        assertThat(List.of(get(game, "x"), get(engine.newGame(1), "x"))).containsExactly(117.0, 3.0);
        assertThat(log(game)).containsExactly("grim");
        game.record();
        game.tick();
        game.save(folder.resolve("save.json"));
        game.saveReplay(folder.resolve("replay.json"));
        assertThat(engine.load(folder.resolve("save.json")).view().word(Stat.named("mood")))
                .isEqualTo("grim");
        Playback again = engine.replay(folder.resolve("replay.json"), step -> {});
        assertThat(again.problems()).isEmpty();
        assertThat(again.game().hash()).isEqualTo(game.hash());
        assertThat(game.edit("base", world -> world.set(Stat.named("size"), 1)).result())
                .isEqualTo(Step.Result.FAULTED);
    }

    @ParameterizedTest
    @CsvSource({
        "siz, 1, Did you mean",
        "size, 10, from 1 up to 9",
        "size, 1.5, whole",
        "size, many, whole",
        "storms, maybe, true or false",
        "mood, sad, 'calm, grim'"
    })
    void whatAnOptionCannotBeIsRefusedInWords(String id, String value, String message) {
        assertThatThrownBy(() -> engine().withOptions(Data.EMPTY.with(id, value)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            size = 1; is an option
            x = mood == `grin` ? 1 : 0; Did you mean "grim"?
            """)
    void contentNeitherWritesOneNorMisspellsItsChoice(String effect, String message) {
        content("base", "scripts", "{'s': {'on': 'start', 'do': '" + effect + "'}}");
        assertThat(onlyProblem().message()).contains(message);
    }
}
