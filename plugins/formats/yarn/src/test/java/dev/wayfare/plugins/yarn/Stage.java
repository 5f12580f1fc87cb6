package dev.wayfare.plugins.yarn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Speech;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Trial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A setting in a folder, whose scripts a test writes and rewrites. */
final class Stage implements AutoCloseable {
    private final Path folder;
    private final List<Engine> engines = new ArrayList<>();

    Stage(Path folder) {
        this.folder = folder;
        file("play/mod.json", """
            {"id": "play", "version": "1.0.0", "setting": true, "plugins": ["triggers", "storylets", "yarn"]}""");
        content("stats", "{'money': {'start': 30, 'label': 'Money'}}");
    }

    Stage file(String path, String text) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    Stage content(String kind, String json) {
        return file("play/content/" + kind + ".json", json.replace('\'', '"').replace('`', '\''));
    }

    Stage script(String text) {
        return file("play/content/story.yarn", text);
    }

    /** Writes a script of one node, {@code Start}. */
    Stage body(String text) {
        return script("title: Start\n---\n" + text.stripTrailing() + "\n===\n");
    }

    Stage addOn(String id, String script) {
        return file(
                        id + "/mod.json",
                        "{\"id\": \"%s\", \"version\": \"1.0.0\", \"requires\": {\"play\": \"*\"}}".formatted(id))
                .file(id + "/content/more.yarn", script);
    }

    Engine engine() {
        Engine engine = Wayfare.builder()
                .classPath(getClass().getClassLoader())
                .mods(folder)
                .setting("play")
                .build();
        engines.add(engine);
        return engine;
    }

    List<Problem> problems() {
        try {
            return engine().problems();
        } catch (ProblemException refused) {
            return refused.problems();
        }
    }

    /** A game in which {@code Start} has been started. */
    Trial start(long seed) {
        Engine engine = engine();
        assertThat(engine.problems()).noneMatch(Problem::isError);
        return talk(new Trial(engine.newGame(seed)), "Start");
    }

    /** The game, saved and opened under the scripts as they are now. */
    Trial reopen(Trial trial) throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        trial.game().save(saved);
        return new Trial(engine().load(new ByteArrayInputStream(saved.toByteArray())));
    }

    static Trial talk(Trial trial, String node) {
        trial.game().engine().inspector().run(trial.game(), "talk('" + node + "')");
        return trial;
    }

    /** The lines of the open page, each behind its speaker. */
    static List<String> lines(Trial trial) {
        assertThat(trial.game().fault()).isEmpty();
        return Speech.in(trial.prompt().text()).stream()
                .map(line -> Optional.ofNullable(line.speaker())
                                .or(trial.game()::speaker)
                                .map(speaker -> trial.say(speaker.name()) + ": ")
                                .orElse("")
                        + trial.say(line.words()))
                .toList();
    }

    @Override
    public void close() {
        engines.forEach(Engine::close);
    }
}
