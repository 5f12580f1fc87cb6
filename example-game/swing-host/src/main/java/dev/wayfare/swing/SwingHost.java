package dev.wayfare.swing;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.core.Wayfare;
import java.util.Locale;
import java.util.Random;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** Opens a window on a new game. The builder is given no folder, so it finds the setting on the class path. */
public final class SwingHost {
    private static final int FRAME_MILLIS = 20;

    private SwingHost() {}

    public static void main(String[] arguments) {
        Engine engine = Wayfare.builder().setting("wasteland").build();
        Game game = engine.newGame(new Random().nextLong(Engine.SEEDS));
        SwingUtilities.invokeLater(() -> {
            GameView view = new GameView(game, Locale.getDefault());
            JFrame window = new JFrame(game.render(engine.setting().name(), Locale.getDefault()));
            window.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
            window.add(view);
            window.setSize(1000, 760);
            window.setVisible(true);
            // A Swing timer fires on the thread that draws, so the game is only ever used from that one.
            long[] last = {System.nanoTime()};
            new Timer(FRAME_MILLIS, event -> {
                        long now = System.nanoTime();
                        view.advance((now - last[0]) / 1e9);
                        last[0] = now;
                    })
                    .start();
        });
    }
}
