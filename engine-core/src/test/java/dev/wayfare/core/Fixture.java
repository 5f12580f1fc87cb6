package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Field;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Mod;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Writes mods into a temporary folder and loads them. In JSON here, ' stands for " and ` for '. */
abstract class Fixture {
    @TempDir
    Path folder;

    final Wayfare.Builder builder = Wayfare.builder().setting("base");
    private final List<Engine> engines = new ArrayList<>();

    @BeforeEach
    void writeTheSetting() {
        builder.mods(folder);
        mod("base", "'setting': true");
        content("base", "stats", "{'x': {'start': 10}, 'y': {'start': 0, 'fraction': true}, 'lit': {'start': false}}");
    }

    @AfterEach
    void closeEngines() {
        engines.forEach(Engine::close);
    }

    void mod(String id, String fields) {
        file(id + "/mod.json", "{'id': '" + id + "', 'version': '1.0.0', " + fields + "}");
    }

    void addOn(String id) {
        mod(id, "'requires': {'base': '*'}");
    }

    void content(String mod, String kind, String json) {
        file(mod + "/content/" + kind + ".json", json);
    }

    void file(String path, String json) {
        bytes(path, json.replace('\'', '"').replace('`', '\'').getBytes(StandardCharsets.UTF_8));
    }

    void bytes(String path, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.write(folder.resolve(path), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void plugin(String id, Consumer<Setup> init, Consumer<WorldState> update) {
        builder.plugin(id, new GamePlugin() {
            @Override
            public void init(Setup setup) {
                init.accept(setup);
            }

            @Override
            public void update(WorldState world) {
                update.accept(world);
            }
        });
    }

    /** Adds a plugin that runs each entry of scripts.json at its event. */
    void scripts() {
        record Script(
                @Field(refers = Field.EVENTS) String on,
                @Field(name = "do") Effect effect,
                @Nullable Phrase text) {}
        builder.plugin(
                "a-scripts",
                setup -> setup.content("scripts", Script.class)
                        .values()
                        .forEach(script -> setup.on(script.on(), (world, event) -> {
                            Data names = script.effect().run(world, event.given());
                            if (script.text() != null) {
                                world.log(script.text().text(world, names), Tone.NEUTRAL);
                            }
                        })));
    }

    Engine engine() {
        Engine engine = builder.build();
        engines.add(engine);
        return engine;
    }

    /** A new game on an engine that has no problem at all. */
    Game game() {
        Engine engine = engine();
        assertThat(engine.problems()).isEmpty();
        return engine.newGame(1);
    }

    /** The problems, whether or not the setting loads. */
    List<Problem> problems() {
        try {
            return engine().problems();
        } catch (ProblemException e) {
            return e.problems();
        }
    }

    Problem onlyProblem() {
        List<Problem> problems = problems();
        assertThat(problems).hasSize(1);
        return problems.get(0);
    }

    static List<String> ids(Engine engine, Mod.Status status) {
        return engine.mods().stream()
                .filter(mod -> mod.status() == status)
                .map(Mod::id)
                .toList();
    }

    static double get(Game game, String stat) {
        return game.view().get(Stat.named(stat));
    }

    static Step choose(Game game, String choice) {
        return game.choose(game.prompt().orElseThrow(), choice);
    }

    static List<String> choices(Game game) {
        return game.prompt().orElseThrow().choices().stream().map(Choice::id).toList();
    }

    static List<String> log(Game game) {
        return game.view().logAfter(0).stream()
                .map(line -> say(game, line.text()))
                .toList();
    }

    static String say(Game game, Text text) {
        return game.render(text, Locale.ENGLISH);
    }
}
