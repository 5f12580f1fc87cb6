package dev.wayfare.gdx;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** What the game asks of the player: a dialog, a destination, or at the end a new start. */
final class ChoicesView extends Table {
    private record Question(Game.Status status, List<Input> inputs) {}

    private final Journey journey;
    private final Theme theme;
    private final Runnable changed;
    private @Nullable Question asked;
    private List<TextButton> buttons = List.of();

    ChoicesView(Journey journey, Theme theme, Runnable changed) {
        this.journey = journey;
        this.theme = theme;
        this.changed = changed;
        top().pad(14).defaults().growX().padBottom(8);
    }

    /** On the road only the hints change. The buttons then stay, so that none vanishes in the middle of a click. */
    void refresh() {
        Game game = journey.game();
        List<Offer> offers = Offer.in(game);
        Question question =
                new Question(game.status(), offers.stream().map(Offer::input).toList());
        if (!question.equals(asked)) {
            asked = question;
            clearChildren();
            introduce(game);
            buttons = offers.stream()
                    .map(offer -> button("", () -> journey.send(offer.input())))
                    .toList();
        }
        for (int i = 0; i < offers.size(); i++) {
            buttons.get(i).setText(caption(offers.get(i).choice()));
            buttons.get(i).setDisabled(!offers.get(i).choice().open());
        }
    }

    private void introduce(Game game) {
        switch (game.status()) {
            case RUNNING -> heading("On the road. Change course?");
            case IDLE -> heading("Where to?");
            case WAITING -> {
                Prompt prompt = game.prompt().orElseThrow();
                page(prompt.title(), prompt.text());
            }
            case OVER -> {
                if (game.panels(1).get("ending") instanceof Panel.Cards ending) {
                    if (ending.title() != null) {
                        heading(say(ending.title()));
                    }
                    ending.cards().forEach(card -> page(card.title(), card.text()));
                }
                offerRestart();
            }
            case FAULTED -> {
                add(theme.paragraph(game.fault().orElseThrow().toString(), Theme.BAD))
                        .row();
                offerRestart();
            }
        }
    }

    private void heading(String words) {
        add(theme.paragraph(words, Theme.GOLD)).row();
    }

    private void page(@Nullable Text title, Text text) {
        if (title != null) {
            heading(say(title));
        }
        add(theme.paragraph(say(text), Theme.PAPER)).padBottom(14).row();
    }

    private void offerRestart() {
        button("Set out again", () -> journey.restart(new Random().nextLong(Engine.SEEDS)));
    }

    private TextButton button(String words, Runnable click) {
        TextButton button = theme.button(words, () -> {
            click.run();
            changed.run();
        });
        add(button).row();
        return button;
    }

    private String caption(Choice choice) {
        Text aside = choice.open() ? choice.hint() : choice.lock();
        String odds = choice.odds() == null
                ? ""
                : ": " + Math.round(100 * choice.odds().total()) + "%";
        return say(choice.text()) + odds + (aside == null ? "" : " (" + say(aside) + ")");
    }

    private String say(Text text) {
        return Theme.say(journey.game(), text);
    }
}
