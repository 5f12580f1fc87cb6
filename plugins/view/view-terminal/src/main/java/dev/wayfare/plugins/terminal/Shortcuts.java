package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Driver;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The keys that work at any question: saves, looking things up, auto-play, and the author's console. */
final class Shortcuts {

    private final TerminalSession play;

    Shortcuts(TerminalSession play) {
        this.play = play;
    }

    /** Does what a key does, and says whether it is one of these. */
    boolean press(int key) {
        Runnable effect = switch (Character.toLowerCase(key)) {
            case 's' -> play::openSaves;
            case 'c' -> this::lookUp;
            case 'a' -> play.game().ticksPerSecond().isEmpty() ? this::switchMode : null;
            case ':' -> play.session().console().isPresent() ? this::openConsole : null;
            default -> null;
        };
        if (effect != null) {
            play.answer(effect);
        }
        return effect != null;
    }

    private void switchMode() {
        Driver.Auto next = switch (play.driver().auto()) {
            case OFF -> Driver.Auto.TICKS;
            case TICKS -> Driver.Auto.ALL;
            case ALL -> Driver.Auto.OFF;
        };
        play.driver().auto(next);
        play.tell(play.words.own("auto-" + next.name().toLowerCase(Locale.ROOT)));
    }

    /** Lists the folded panels, each of which leads to its cards. */
    private void lookUp() {
        List<Question.Item> items = new ArrayList<>();
        play.game().panels(1).forEach((id, panel) -> {
            if (panel instanceof Panel.Cards cards && cards.folded()) {
                items.add(new Question.Item(
                        Choice.of(id, requireNonNullElse(cards.title(), Text.verbatim(id))), () -> unfold(cards)));
            }
        });
        items.add(Question.item("back", () -> {}));
        play.interject(new Question(play.words.own("look-up"), "", items, null));
    }

    private void unfold(Panel.Cards cards) {
        Words words = play.words;
        String text = cards.cards().stream()
                .map(card -> (card.title() == null ? "" : words.of(card.title()) + ": ") + words.of(card.text()))
                .collect(Collectors.joining("\n"));
        play.interject(new Question(
                cards.title() == null ? "" : words.of(cards.title()),
                text,
                List.of(Question.item("back", this::lookUp)),
                null));
    }

    private void openConsole() {
        play.interject(
                new Question(play.words.own("console"), play.words.own("console-help"), List.of(), this::command));
    }

    void command(String typed) {
        if (!typed.isBlank()) {
            play.session().console().ifPresent(console -> play.tell(printable(console.run(typed))));
        }
    }

    /** Reloads the mods if they have changed, and says whether there is news of that. */
    boolean refresh() {
        Optional<String> news = play.session().console().flatMap(Session.Console::refresh);
        news.ifPresent(report -> play.tellOnly(printable(report)));
        return news.isPresent();
    }

    /** The console quotes ids and file names, which are a mod's text. */
    private static String printable(String words) {
        return words.replaceAll("[\\p{Cc}&&[^\\n]]", " ");
    }
}
