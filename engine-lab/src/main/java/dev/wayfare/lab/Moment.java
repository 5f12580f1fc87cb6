package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;

/**
 * A copy of a game as it stood after some step, to be saved.
 *
 * @param life 0 for a seed's first game, and 1 for the one that starts from its profile
 * @param playOn for how many steps its save is to be played on
 */
record Moment(long seed, int life, long step, Game game, long playOn) {
    static final Comparator<Moment> ORDER = Comparator.comparingLong(Moment::seed)
            .thenComparingInt(Moment::life)
            .thenComparingLong(Moment::step);

    /** Something that writes itself as JSON. */
    interface Writing {
        void to(OutputStream out) throws IOException;
    }

    Moment playingOn(long steps) {
        return new Moment(seed, life, step, game, steps);
    }

    static String json(Writing writing) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            writing.to(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(StandardCharsets.UTF_8);
    }

    static Game load(Engine engine, String save) {
        try {
            return engine.load(new ByteArrayInputStream(save.getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
