package dev.wayfare.swing;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Text;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** A game's stats, map and log, and a button for each thing that the player can do now. */
final class GameView extends JPanel {
    private final Game game;
    private final Driver driver;
    private final Locale locale;
    private final MapView map = new MapView(this::say);
    private final JTextArea stats = new JTextArea(1, 16);
    private final JTextArea story = new JTextArea(7, 1);
    private final JPanel buttons = new JPanel(new GridLayout(0, 2, 4, 4));

    GameView(Game game, Locale locale) {
        super(new BorderLayout(8, 8));
        this.game = game;
        driver = new Driver(game);
        this.locale = locale;
        for (JTextArea words : List.of(stats, story)) {
            words.setEditable(false);
            words.setLineWrap(true);
            words.setWrapStyleWord(true);
            words.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
        }
        JPanel below = new JPanel(new BorderLayout(4, 4));
        below.add(new JScrollPane(story), BorderLayout.CENTER);
        below.add(buttons, BorderLayout.SOUTH);
        add(map, BorderLayout.CENTER);
        add(stats, BorderLayout.WEST);
        add(below, BorderLayout.SOUTH);
        offer();
    }

    void advance(double seconds) {
        if (driver.advance(seconds)) {
            if (game.status() == Game.Status.RUNNING) {
                draw();
            } else {
                offer();
            }
        }
    }

    private void draw() {
        Map<String, Panel> panels = game.panels(1);
        if (panels.get("map") instanceof Panel.Map shown) {
            map.display(shown);
        }
        if (panels.get("stats") instanceof Panel.Stats shown) {
            stats.setText(lines(shown.rows().stream()
                    .map(row ->
                            say(row.label()) + ": " + Math.round(row.amount().total()))));
        }
        String log = lines(game.view().logAfter(0).stream().map(line -> say(line.text())));
        String words = game.fault()
                .map(Problem::toString)
                .or(() -> game.prompt().map(prompt -> say(prompt.text())))
                .orElse(log);
        if (!words.equals(story.getText())) {
            story.setText(words);
        }
    }

    /** Draws the game with new buttons. They change only when it stops, so that none vanishes under the pointer. */
    private void offer() {
        buttons.removeAll();
        game.prompt()
                .ifPresent(prompt ->
                        prompt.choices().forEach(choice -> button(choice, Input.Answer.to(prompt, choice.id()))));
        game.actions(1).forEach((id, action) -> {
            if (action.parameters().size() == 1 && action.parameters().get(0) instanceof Action.OneOf oneOf) {
                for (Choice choice : oneOf.choices()) {
                    button(choice, new Input.Act(id, Data.EMPTY.with(oneOf.name(), choice.id()), 1));
                }
            }
        });
        buttons.revalidate();
        buttons.repaint();
        draw();
    }

    private void button(Choice choice, Input input) {
        JButton button = new JButton();
        // Swing would read a mod's text as markup if it began with <html>.
        button.putClientProperty("html.disable", true);
        Text aside = choice.open() ? choice.hint() : choice.lock();
        String odds = choice.odds() == null
                ? ""
                : " " + Math.round(100 * choice.odds().total()) + "%";
        button.setText(say(choice.text()) + odds + (aside == null ? "" : " (" + say(aside) + ")"));
        button.setEnabled(choice.open());
        button.addActionListener(event -> {
            driver.send(input);
            offer();
        });
        buttons.add(button);
    }

    private String say(Text text) {
        return game.render(text, locale);
    }

    private static String lines(Stream<String> lines) {
        return lines.collect(Collectors.joining("\n"));
    }
}
