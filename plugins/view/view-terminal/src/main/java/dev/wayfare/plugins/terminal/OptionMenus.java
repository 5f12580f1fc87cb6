package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Choice;
import dev.wayfare.api.GameOption;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The questions about a new game's options. */
record OptionMenus(TerminalSession play) {
    Question main() {
        List<Question.Item> items = new ArrayList<>(List.of(Question.item("begin", () -> {})));
        for (GameOption option : play.game().engine().options()) {
            items.add(new Question.Item(
                    new Choice(option.id(), option.label(), shown(option), null, null), () -> change(option)));
        }
        return new Question(play.words.own("options"), "", items, null);
    }

    private Text shown(GameOption option) {
        Stat stat = Stat.named(option.id());
        WorldView view = play.game().view();
        if (option.start() instanceof Boolean) {
            return Text.of(view.is(stat) ? "terminal.yes" : "terminal.no");
        }
        String value = option.start() instanceof String
                ? view.word(stat)
                : BigDecimal.valueOf(view.get(stat)).stripTrailingZeros().toPlainString();
        return option.choices().stream()
                .filter(choice -> choice.id().equals(value))
                .map(Choice::text)
                .findFirst()
                .orElse(Text.verbatim(value));
    }

    private void change(GameOption option) {
        String title = play.words.of(option.label());
        if (option.start() instanceof Boolean) {
            play.choose(option.id(), String.valueOf(!play.game().view().is(Stat.named(option.id()))));
        } else if (option.choices().isEmpty()) {
            play.interject(
                    new Question(title, "", List.of(), typed -> play.choose(option.id(), typed.replace(',', '.'))));
        } else {
            play.interject(new Question(
                    title,
                    "",
                    option.choices().stream()
                            .map(choice -> new Question.Item(choice, () -> play.choose(option.id(), choice.id())))
                            .toList(),
                    null));
        }
    }
}
