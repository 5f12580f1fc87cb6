package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Saves;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One request of a page, and the games of whoever sent it. A method may throw a {@link Refusal}. */
public interface Request {
    /** A parameter of the query, or the {@code id} in the path. */
    @Nullable
    String parameter(String name);

    /** A short body. */
    String text();

    /** A body of any length. */
    InputStream body() throws IOException;

    /** The languages of the browser, as in {@code Accept-Language}. */
    @Nullable
    String wishes();

    Saves saves();

    /** Called before a game or a profile is loaded. */
    void countGame();

    /** Opens a game, and returns its id. */
    String start(String setting, @Nullable Long seed, Data options);

    /** The same for a saved one. */
    String resume(Saves.Slot slot);

    /** Closes the game whose autosave is to be deleted, so that it does not write that again. */
    void discard(String autosave);

    /** Asks something of the open game that the path names. */
    <T> T ask(Function<Game, T> job);

    /** Called once the player's mods have changed. */
    void modsChanged();
}
