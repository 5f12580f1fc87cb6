package dev.wayfare.rift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.lab.Trial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Drives a game with the verbs and formulas that content would use. */
final class Script {
    private Script() {}

    static Trial run(Trial game, String... effects) {
        for (String effect : effects) {
            assertThat(game.game().engine().inspector().run(game.game(), effect).done())
                    .as(() -> effect + ": " + game.game().fault())
                    .isTrue();
        }
        return game;
    }

    static double show(Trial game, String formula) {
        return game.game()
                .engine()
                .inspector()
                .formula(formula)
                .applyAsDouble(game.game().view());
    }

    /** Saves the game, and loads it into an engine. */
    static Trial reload(Trial game, Engine engine) {
        try {
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            game.game().save(save);
            return new Trial(engine.load(new ByteArrayInputStream(save.toByteArray())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
