import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.core.Wayfare;
import java.nio.file.Path;

public final class Host {
    public static void main(String[] arguments) {
        Path pluginDir = Path.of(arguments[0]);
        Path modDir = Path.of(arguments[1]);
        try (Engine engine = Wayfare.builder().plugins(pluginDir).mods(modDir).setting("wasteland").build()) {
            Game game = engine.newGame(42);
            game.tick();
            game.prompt().ifPresent(prompt -> game.choose(prompt, "leave"));
            game.save(Path.of("trip.json"));
        }
    }
}
