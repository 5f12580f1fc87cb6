package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The keys that work at any question: saves, looking things up, auto-play, and the author's console. */
final class Shortcuts {
    private static final List<String> MODES = List.of("off", "ticks", "all");

    private final Sitting sitting;
    private final Function<Game, Optional<Input>> bot;
    private int mode;

    Shortcuts(Sitting sitting, Function<Game, Optional<Input>> bot) {
        this.sitting = sitting;
        this.bot = bot;
    }

    /** Does what a key does, and says whether it is one of these. */
    boolean press(int key) {
        Runnable effect = switch (Character.toLowerCase(key)) {
            case 's' -> sitting::openSaves;
            case 'c' -> this::lookUp;
            case 'a' -> sitting.game().ticksPerSecond().isEmpty() ? this::switchMode : null;
            case ':' -> sitting.session().console().isPresent() ? this::openConsole : null;
            default -> null;
        };
        if (effect != null) {
            sitting.answer(effect);
        }
        return effect != null;
    }

    private void switchMode() {
        mode = (mode + 1) % MODES.size();
        sitting.tell(sitting.words.own("auto-" + MODES.get(mode)));
    }

    /** Takes the next step for the player, if auto-play covers it. */
    boolean autoStep() {
        Game game = sitting.game();
        if (mode == 0 || !sitting.isGamesTurn()) {
            return false;
        }
        Optional<Input> input = MODES.get(mode).equals("all") ? bot.apply(game) : Optional.empty();
        boolean done = input.map(game::send).orElseGet(game::tick).done();
        sitting.afterSteps();
        return done;
    }

    /** Lists the folded panels, each of which leads to its cards. */
    private void lookUp() {
        List<Question.Item> items = new ArrayList<>();
        sitting.game().panels(1).forEach((id, panel) -> {
            if (panel instanceof Panel.Cards cards && cards.folded()) {
                items.add(new Question.Item(
                        Choice.of(id, requireNonNullElse(cards.title(), Text.verbatim(id))), () -> unfold(cards)));
            }
        });
        items.add(Question.item("back", () -> {}));
        sitting.interject(new Question(sitting.words.own("look-up"), "", items, null));
    }

    private void unfold(Panel.Cards cards) {
        Words words = sitting.words;
        String text = cards.cards().stream()
                .map(card -> (card.title() == null ? "" : words.of(card.title()) + ": ") + words.of(card.text()))
                .collect(Collectors.joining("\n"));
        sitting.interject(new Question(
                cards.title() == null ? "" : words.of(cards.title()),
                text,
                List.of(Question.item("back", this::lookUp)),
                null));
    }

    private void openConsole() {
        sitting.interject(new Question(
                sitting.words.own("console"), sitting.words.own("console-help"), List.of(), this::command));
    }

    void command(String typed) {
        if (!typed.isBlank()) {
            sitting.session().console().ifPresent(console -> sitting.tell(printable(console.run(typed))));
        }
    }

    /** Reloads the mods if they have changed, and says whether there is news of that. */
    boolean refresh() {
        Optional<String> news = sitting.session().console().flatMap(Session.Console::refresh);
        news.ifPresent(report -> sitting.tellOnly(printable(report)));
        return news.isPresent();
    }

    /** The console quotes ids and file names, which are a mod's text. */
    private static String printable(String words) {
        return words.replaceAll("[\\p{Cc}&&[^\\n]]", " ");
    }
}
