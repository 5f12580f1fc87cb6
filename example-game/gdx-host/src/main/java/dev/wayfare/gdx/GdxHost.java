package dev.wayfare.gdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.wayfare.api.Engine;
import dev.wayfare.core.Wayfare;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;

/** Opens a window on the game in a save file, which is the one argument or else {@code caravan.sav}. */
public final class GdxHost {
    private GdxHost() {}

    public static void main(String[] arguments) {
        System.setProperty("slf4j.internal.verbosity", "ERROR"); // This host has no logger, and needs no warning of it.
        SaveFile file = new SaveFile(Path.of(arguments.length > 0 ? arguments[0] : "caravan.sav"));
        try (Engine engine = Wayfare.builder().setting("wasteland").build()) {
            play(Journey.open(engine, file, new Random().nextLong(Engine.SEEDS)));
        } catch (IOException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    /** Returns when the window is closed. libGDX draws on this thread, so the game is used from no other. */
    private static void play(Journey journey) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle(
                Theme.say(journey.game(), journey.game().engine().setting().name()));
        window.setWindowedMode(GameView.WIDTH, GameView.HEIGHT);
        window.setForegroundFPS(60);
        new Lwjgl3Application(
                new com.badlogic.gdx.Game() {
                    @Override
                    public void create() {
                        setScreen(new GameView(journey));
                    }
                },
                window);
    }
}
