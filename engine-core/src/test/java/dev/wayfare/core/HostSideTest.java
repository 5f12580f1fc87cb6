package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Cue;
import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.Game;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A host hears the game, reads it and tells it something, without being a mod. */
class HostSideTest extends Fixture {
    @BeforeEach
    void writeAGame() {
        scripts();
        content(
                "base",
                "inputs",
                "{'walked': {'when': 'x < 100', 'carries': {'steps': {'min': 0, 'max': 500}, 'place': {'type': 'word'}}}}");
        content(
                "base",
                "values",
                "{'speed': {'terms': {'base': 4, 'lit': {'multiply': 2, 'label': 'Lamp'}}}, 'broken': '1 / y'}");
        content(
                "base",
                "scripts",
                "{'s': {'on': 'start', 'do': ['cue(`horn`)', 'emit(`dawn`)', 'emit(`noon`, 1)']}, 'w': {'on': 'walked', 'do': 'x += event.steps', 'text': '{event.place}'}}");
    }

    @Test
    void itHearsTheStartAndEachStep() {
        Game game = game();
        assertThat(game.events()).map(Event::id).containsExactly("start", "dawn");
        assertThat(game.cues()).map(Cue::kind).containsExactly("horn");
        game.tick();
        assertThat(game.events()).containsExactly(new Event("noon", Data.EMPTY, "base"));
        assertThat(game.cues()).isEmpty();
        game.act("nothing", Data.EMPTY);
        assertThat(game.events()).isEmpty();
    }

    @Test
    void itReadsAnyValueWithItsTerms() {
        Game game = game();
        assertThat(game.value("speed").total()).isEqualTo(8);
        assertThat(game.value("speed").lines())
                .map(line -> say(game, line.label()))
                .containsExactly("Base", "Lamp");
        assertThat(game.value("x").total()).isEqualTo(10);
        assertThatThrownBy(() -> game.value("sped"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("Did you mean \"speed\"");
        assertThatThrownBy(() -> game.value("broken"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("divides by zero");
    }

    @Test
    void whatItTellsIsCheckedAndIsInTheReplay() {
        Game game = game();
        game.record();
        Data walk = Data.of(Map.of("steps", 90, "place", "park"));
        assertThat(List.of(
                        game.tell("ran", walk),
                        game.tell("walked", walk.with("steps", 501)),
                        game.tell("walked", Data.EMPTY),
                        game.tell("walked", walk.with("more", 1))))
                .noneMatch(Step::done);
        assertThat(game.tell("walked", walk).done()).isTrue();
        assertThat(game.events().get(0).payload()).isEqualTo(walk);
        assertThat(game.tell("walked", walk).done()).isFalse();
        game.saveReplay(folder.resolve("replay.json"));
        Playback again = engine().replay(folder.resolve("replay.json"), step -> {});
        assertThat(again.problems()).isEmpty();
        assertThat(get(again.game(), "x")).isEqualTo(100);
        assertThat(log(again.game())).containsExactly("park");
    }

    @Test
    void aPluginThatItPassedInAndThatDoesNotPlayIsAProblem() {
        builder.plugin("forage", setup -> setup.use(Stat.named("berries")));
        assertThat(onlyProblem().toString()).contains("forage", "does not play", "berries");
    }
}
