package dev.wayfare.cli;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.GameOption;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options of the commands that start games. */
final class GameOptions {
    @Option(
            names = "--option",
            paramLabel = "ID=VALUE",
            order = 15,
            description = "Choose one of the game's options. Repeatable.")
    Map<String, String> chosen = new LinkedHashMap<>();

    Engine applyTo(Engine engine) {
        return engine.withOptions(Data.of(chosen));
    }

    /** Only those that the engine has. In a comparison, the others may be the added mod's own. */
    Engine applyThoseOf(Engine engine) {
        Map<String, String> known = new HashMap<>(chosen);
        known.keySet().retainAll(engine.options().stream().map(GameOption::id).toList());
        return engine.withOptions(Data.of(known));
    }
}
