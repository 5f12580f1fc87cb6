import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.core.Wayfare;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads a save, checks that it has come at least so far, and then ticks and saves until it is killed. */
public final class Saver {
    public static void main(String[] arguments) {
        Path file = Path.of(arguments[1]);
        long reported = Long.parseLong(arguments[2]);
        Engine engine = Wayfare.builder().mods(Path.of(arguments[0])).setting("big").build();
        Game game = reported == 0 && !Files.exists(file) ? engine.newGame(1) : engine.load(file);
        if (reported > 0 && (game.view().ticks() < reported || engine.load(Path.of(file + ".bak")).view().ticks() < reported - 1)) {
            throw new AssertionError("a save that was reported has been lost");
        }
        while (game.tick().done()) {
            game.save(file);
            System.out.println(game.view().ticks());
        }
    }
}
