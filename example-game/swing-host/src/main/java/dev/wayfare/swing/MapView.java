package dev.wayfare.swing;

import dev.wayfare.api.Panel;
import dev.wayfare.api.Text;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.function.Function;
import javax.swing.JComponent;

/** Draws a map panel, scaled to fit. */
final class MapView extends JComponent {
    static final Color TRAVELLER = new Color(0x9c3b21);
    private static final Color GROUND = new Color(0xeadcbd);
    private static final Color INK = new Color(0x33281e);

    private final Function<Text, String> words;
    private Panel.Map map = new Panel.Map(1, 1, null, List.of(), List.of(), List.of());

    MapView(Function<Text, String> words) {
        this.words = words;
    }

    void display(Panel.Map next) {
        map = next;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(GROUND);
        pen.fillRect(0, 0, getWidth(), getHeight());
        double scale = Math.min(getWidth() / map.width(), getHeight() / map.height());
        pen.scale(scale, scale);
        pen.setFont(pen.getFont().deriveFont(16f));
        pen.setColor(INK);
        for (Panel.Place place : map.places()) {
            int x = (int) place.at().x();
            int y = (int) place.at().y();
            pen.fillRect(x - 5, y - 5, 10, 10);
            String name = words.apply(place.label());
            pen.drawString(name, x - pen.getFontMetrics().stringWidth(name) / 2, y + 26);
        }
        pen.setColor(TRAVELLER);
        for (Panel.Traveller traveller : map.travellers()) {
            int x = (int) traveller.at().x();
            int y = (int) traveller.at().y();
            pen.fillOval(x - 9, y - 9, 18, 18);
            if (traveller.target() != null) {
                pen.drawLine(x, y, (int) traveller.target().x(), (int)
                        traveller.target().y());
            }
        }
        pen.dispose();
    }
}
