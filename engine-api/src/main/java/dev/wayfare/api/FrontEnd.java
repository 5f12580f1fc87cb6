package dev.wayfare.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/**
 * A way to play any setting: it draws panels and sends inputs. It is no part of a game's mods, save or hash. It runs
 * when a host hands over to it.
 */
public interface FrontEnd extends ExtensionPoint {
    /** What the host picks it by, such as {@code terminal}. */
    String name();

    /** Plays until the player leaves. A {@link ProblemException} is shown to the player as it is. */
    void play(Launch launch) throws IOException;

    /**
     * What the player asked for.
     *
     * @param setting null if the player has yet to choose
     * @param seed for the first game; null for any
     * @param save a game of that setting to resume
     * @param home the folder for saves and logs, which may not exist yet
     * @param options settings that only some front ends know, such as {@code port}
     * @param bot what the setting's bot would do next in a game, or nothing if it would let a tick pass
     */
    record Launch(
            Catalog catalog,
            @Nullable String setting,
            @Nullable Long seed,
            @Nullable Path save,
            Locale locale,
            Path home,
            Map<String, String> options,
            Function<Game, Optional<Input>> bot) {
        /** What was chosen for the first game, for {@link Engine#withOptions}: the options whose names start with {@code option.} */
        public Data chosen() {
            Map<String, String> chosen = new HashMap<>();
            options.forEach((name, value) -> {
                if (name.startsWith("option.")) {
                    chosen.put(name.substring("option.".length()), value);
                }
            });
            return Data.of(chosen);
        }
    }
}
