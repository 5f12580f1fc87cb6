package dev.wayfare.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Panel;
import dev.wayfare.core.Wayfare;
import java.awt.Component;
import java.awt.Container;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class GameViewTest {
    static {
        System.setProperty("java.awt.headless", "true");
    }

    private static <T> Stream<T> all(Class<T> type, Component root) {
        Stream<T> within = Arrays.stream(((Container) root).getComponents()).flatMap(child -> all(type, child));
        return type.isInstance(root) ? Stream.concat(Stream.of(type.cast(root)), within) : within;
    }

    private static int colourAt(Panel.Point point, GameView view) {
        MapView map = all(MapView.class, view).findFirst().orElseThrow();
        BufferedImage image = new BufferedImage(896, 512, BufferedImage.TYPE_INT_RGB);
        map.setSize(896, 512);
        map.paint(image.createGraphics());
        return image.getRGB((int) point.x(), (int) point.y());
    }

    @Test
    void aGameIsDrawnAndPlayedToItsEndByItsButtons() {
        try (Engine engine = Wayfare.builder().setting("wasteland").build()) {
            Game game = engine.newGame(7);
            GameView view = new GameView(game, Locale.ENGLISH);
            assertThat(all(JTextArea.class, view).map(JTextArea::getText)).anyMatch(text -> text.contains("Crew: 8"));
            SplittableRandom random = new SplittableRandom(1);
            while (game.status() != Game.Status.OVER) {
                assertThat(game.fault()).isEmpty();
                if (game.status() == Game.Status.RUNNING) {
                    view.advance(0.1);
                    continue;
                }
                Panel.Point at = ((Panel.Map) game.panels(1).get("map"))
                        .travellers()
                        .get(0)
                        .at();
                assertThat(colourAt(at, view)).isEqualTo(MapView.TRAVELLER.getRGB());
                List<JButton> open = all(JButton.class, view)
                        .filter(button ->
                                button.isEnabled() && !button.getText().isEmpty())
                        .toList();
                long inputs = game.inputs();
                open.get(random.nextInt(open.size())).doClick(0);
                assertThat(game.inputs()).isEqualTo(inputs + 1);
            }
            assertThat(game.inputs()).isGreaterThan(2);
            Panel.Cards ending = (Panel.Cards) game.panels(1).get("ending");
            assertThat(all(JTextArea.class, view).map(JTextArea::getText))
                    .anyMatch(text -> text.startsWith(game.render(ending.title(), Locale.ENGLISH))
                            && text.contains("The caravan lasted"));
        }
    }
}
