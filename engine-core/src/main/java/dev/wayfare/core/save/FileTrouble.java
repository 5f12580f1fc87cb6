package dev.wayfare.core.save;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import dev.wayfare.core.mods.Failures;
import dev.wayfare.core.text.Glossary;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Why a player's file cannot be read or written: in English for a tool, and as a text for the player. */
public final class FileTrouble {
    private static final String PREFIX = "engine.file.";

    private FileTrouble() {}

    /** The reason is the text {@code engine.file.KEY}. */
    public static ProblemException of(@Nullable String file, String key, Object... namesAndValues) {
        return of(null, file, text(key, namesAndValues));
    }

    static ProblemException of(@Nullable String mod, @Nullable String file, Text why) {
        return new ProblemException(
                Problem.error(mod, file, Glossary.english(why)),
                file == null ? why : text("at", "file", file, "why", why));
    }

    static Text text(String key, Object... namesAndValues) {
        return Text.of(PREFIX + key, namesAndValues);
    }

    /** The reason alone, without the file's name. */
    public static Text why(ProblemException trouble) {
        return trouble.text().key().equals(PREFIX + "at")
                        && trouble.text().arguments().get("why") instanceof Text why
                ? why
                : trouble.text();
    }

    /** What the system said, in the player's language where it is one of the usual things. */
    public static Text why(IOException e) {
        return e instanceof NoSuchFileException
                ? text("missing")
                : e instanceof AccessDeniedException ? text("denied") : Text.verbatim(Failures.of(e));
    }
}
