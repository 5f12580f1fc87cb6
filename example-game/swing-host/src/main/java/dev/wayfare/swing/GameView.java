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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** A game's stats, map, log and dialog, and a button for each thing that the player can do now. */
final class GameView extends JPanel {
    private final Game game;
    private final Driver driver;
    private final Locale locale;
    private final MapView map = new MapView(this::say);
    private final JTextArea stats = new JTextArea(1, 16);
    private final JTextArea log = new JTextArea(8, 1);
    private final JTextArea story = new JTextArea(8, 1);
    private final JPanel buttons = new JPanel(new GridLayout(0, 2, 4, 4));
    private final Map<Input, JButton> offered = new HashMap<>();

    GameView(Game game, Locale locale) {
        super(new BorderLayout(8, 8));
        this.game = game;
        driver = new Driver(game);
        this.locale = locale;
        for (JTextArea words : List.of(stats, log, story)) {
            words.setEditable(false);
            words.setFocusable(false);
            words.setLineWrap(true);
            words.setWrapStyleWord(true);
            words.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
        }
        JPanel pages = new JPanel(new GridLayout(1, 2, 4, 4));
        pages.add(new JScrollPane(log));
        pages.add(new JScrollPane(story));
        JPanel below = new JPanel(new BorderLayout(4, 4));
        below.add(pages, BorderLayout.CENTER);
        below.add(buttons, BorderLayout.SOUTH);
        setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
        add(map, BorderLayout.CENTER);
        add(stats, BorderLayout.WEST);
        add(below, BorderLayout.SOUTH);
        offer();
    }

    void advance(double seconds) {
        if (driver.advance(seconds)) {
            offer();
        }
    }

    private void draw() {
        Map<String, Panel> panels = game.panels(1);
        if (panels.get("map") instanceof Panel.Map shown) {
            map.display(shown);
        }
        if (panels.get("stats") instanceof Panel.Stats shown) {
            stats.setText(lines(shown.rows().stream().map(this::stat)));
        }
        write(log, lines(game.view().logAfter(0).stream().map(line -> say(line.text()))));
        String ending = panels.get("ending") instanceof Panel.Cards cards
                ? titled(cards.title(), lines(cards.cards().stream().map(card -> say(card.text()))))
                : "";
        write(
                story,
                game.fault()
                        .map(Problem::toString)
                        .or(() -> game.prompt().map(prompt -> titled(prompt.title(), say(prompt.text()))))
                        .orElse(ending));
        story.setCaretPosition(0);
    }

    private String stat(Panel.Row row) {
        String limit = row.limit() == null ? "" : " / " + Math.round(row.limit().total());
        return say(row.label()) + ": " + Math.round(row.amount().total()) + limit;
    }

    private String titled(@Nullable Text title, String words) {
        return title == null ? words : say(title) + "\n\n" + words;
    }

    /** Leaves words that have not changed, so that the player can scroll through them. */
    private static void write(JTextArea area, String words) {
        if (!words.equals(area.getText())) {
            area.setText(words);
        }
    }

    /** Draws the game. While the same things are on offer the buttons stay, so that none vanishes under the pointer. */
    private void offer() {
        Map<Input, Choice> offers = new LinkedHashMap<>();
        game.prompt()
                .ifPresent(prompt ->
                        prompt.choices().forEach(choice -> offers.put(Input.Answer.to(prompt, choice.id()), choice)));
        game.actions(1).forEach((id, action) -> {
            if (action.parameters().size() == 1 && action.parameters().get(0) instanceof Action.OneOf oneOf) {
                for (Choice choice : oneOf.choices()) {
                    offers.put(new Input.Act(id, Data.EMPTY.with(oneOf.name(), choice.id()), 1), choice);
                }
            }
        });
        if (!offers.keySet().equals(offered.keySet())) {
            offered.clear();
            buttons.removeAll();
            offers.keySet().forEach(this::addButton);
            buttons.revalidate();
            buttons.repaint();
        }
        offers.forEach((input, choice) -> label(Objects.requireNonNull(offered.get(input)), choice));
        draw();
    }

    private void addButton(Input input) {
        JButton button = new JButton();
        // Swing would read a mod's text as markup if it began with <html>.
        button.putClientProperty("html.disable", true);
        button.addActionListener(event -> {
            driver.send(input);
            offer();
        });
        offered.put(input, button);
        buttons.add(button);
    }

    private void label(JButton button, Choice choice) {
        Text aside = choice.open() ? choice.hint() : choice.lock();
        String odds = choice.odds() == null
                ? ""
                : " " + Math.round(100 * choice.odds().total()) + "%";
        button.setText(say(choice.text()) + odds + (aside == null ? "" : " (" + say(aside) + ")"));
        button.setEnabled(choice.open());
    }

    private String say(Text text) {
        return game.render(text, locale);
    }

    private static String lines(Stream<String> lines) {
        return lines.collect(Collectors.joining("\n"));
    }
}
