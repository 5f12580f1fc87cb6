package dev.wayfare.plugins.terminal;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.Speaker;
import dev.wayfare.api.Speech;
import dev.wayfare.api.Step;
import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Turns what a game waits for into a question: its dialog, its actions and their arguments, its fault or its ending. */
final class GameQuestions {
    private final TerminalSession play;
    private final Words words;

    /** An action whose arguments are still being asked for. */
    private Input.@Nullable Act draft;

    /** A choice whose answer is being typed. */
    private Input.@Nullable Answer asking;

    GameQuestions(TerminalSession play) {
        this.play = play;
        words = play.words;
    }

    boolean isDrafting() {
        return draft != null || game().prompt().filter(this::isAsking).isPresent();
    }

    private boolean isAsking(Prompt prompt) {
        return asking != null
                && asking.equals(Input.Answer.to(prompt, asking.choice()))
                && game().asks().containsKey(asking.choice());
    }

    Question current() {
        Game game = game();
        return switch (game.status()) {
            case WAITING -> dialog(game.prompt().orElseThrow());
            case OVER -> ending();
            case FAULTED -> fault(game.fault().orElseThrow());
            case RUNNING, IDLE -> {
                Action action = draft == null ? null : game.actions(1).get(draft.action());
                yield draft == null || action == null ? actions() : argument(draft, action);
            }
        };
    }

    private Game game() {
        return play.game();
    }

    private Question fault(Problem fault) {
        List<Question.Item> items = new ArrayList<>();
        for (String mod : game().suspects()) {
            items.add(new Question.Item(
                    Choice.of("without " + mod, Text.of("terminal.without", "mod", mod)),
                    () -> play.session().goOnWithout(mod)));
        }
        items.add(Question.item("save-and-quit", play::leave));
        return new Question(words.own("faulted"), fault.toString(), items, null);
    }

    private Question dialog(Prompt prompt) {
        String title = Stream.of(
                        prompt.title(), game().speaker().map(Speaker::name).orElse(null))
                .filter(Objects::nonNull)
                .distinct()
                .map(words::of)
                .collect(Collectors.joining(" · "));
        AttributedString text = text(prompt);
        if (isAsking(prompt)) {
            return answer(prompt, requireNonNull(asking).choice(), title, text);
        }
        List<Question.Item> items = prompt.choices().stream()
                .map(choice -> new Question.Item(choice, () -> {
                    Input.Answer answer = Input.Answer.to(prompt, choice.id());
                    asking = game().asks().containsKey(choice.id()) ? answer : null;
                    if (asking == null) {
                        send(answer);
                    }
                }))
                .toList();
        return new Question(title, text, items, null);
    }

    /** An empty line sets each turn of a conversation apart, since wrapped lines would run into the next. */
    private AttributedString text(Prompt prompt) {
        AttributedStringBuilder text = new AttributedStringBuilder();
        Speech before = null;
        for (Speech line : Speech.in(prompt.text())) {
            if (before != null) {
                text.append(Objects.equals(before.speaker(), line.speaker()) ? "\n" : "\n\n");
            }
            text.append(words.styled(line.text(), AttributedStyle.DEFAULT));
            before = line;
        }
        return text.toAttributedString();
    }

    private Question answer(Prompt prompt, String id, String title, AttributedString page) {
        Ask ask = requireNonNull(game().asks().get(id));
        Action.Range range = ask.range();
        Text label = prompt.choices().stream()
                .filter(choice -> choice.id().equals(id))
                .findFirst()
                .orElseThrow()
                .text();
        String question = range != null
                ? describe(new Action.Range(range.name(), label, range.min(), range.max(), range.whole()))
                : ask.suggestions().isEmpty()
                        ? words.of(label)
                        : words.own(
                                "suggested", "label", words.of(label), "words", String.join(", ", ask.suggestions()));
        return new Question(
                title,
                new AttributedStringBuilder()
                        .append(page)
                        .append("\n\n" + question, Painter.ACCENT)
                        .toAttributedString(),
                List.of(),
                typed -> {
                    if (typed.isBlank()) {
                        asking = null;
                    } else {
                        (range == null ? Optional.of(typed) : number(typed, range))
                                .ifPresent(given -> send(Input.Answer.to(prompt, id, given)));
                    }
                });
    }

    private Question ending() {
        String title = words.own("ended", "ending", game().view().ending().orElseThrow());
        if (!(game().panels(1).get("ending") instanceof Panel.Cards cards)) {
            return last(title, "");
        }
        return last(
                cards.title() == null ? title : words.of(cards.title()),
                cards.cards().stream().map(card -> words.of(card.text())).collect(Collectors.joining("\n\n")));
    }

    private Question last(String title, String text) {
        return new Question(
                title,
                text,
                List.of(Question.item("new-game", play::newGame), Question.item("quit", play::leave)),
                null);
    }

    private Question actions() {
        Map<String, Action> actions = game().actions(1);
        List<Question.Item> items = new ArrayList<>();
        if (game().status() == Game.Status.RUNNING && game().ticksPerSecond().isEmpty()) {
            items.add(Question.item("next", play.driver()::tick));
        }
        if (items.isEmpty() && actions.size() == 1) {
            // A lone action needs no menu of its own, so its first parameter is asked for at once.
            Map.Entry<String, Action> only = actions.entrySet().iterator().next();
            Action action = only.getValue();
            if (action.lock() == null
                    && !action.parameters().isEmpty()
                    && action.parameters().get(0) instanceof Action.OneOf) {
                return argument(new Input.Act(only.getKey(), Data.EMPTY, 1), action);
            }
        }
        actions.forEach((id, action) -> items.add(new Question.Item(
                new Choice(id, action.text(), null, action.lock(), null),
                () -> proceed(new Input.Act(id, Data.EMPTY, 1), action))));
        return new Question("", "", items, null);
    }

    private Question argument(Input.Act act, Action action) {
        Action.Parameter parameter =
                action.parameters().get(act.arguments().names().size());
        Consumer<Object> give =
                value -> proceed(new Input.Act(act.action(), act.arguments().with(parameter.name(), value), 1), action);
        String title = words.of(action.text());
        if (parameter instanceof Action.Range range) {
            return new Question(title, describe(range), List.of(), typed -> {
                if (typed.isBlank()) {
                    draft = null;
                } else {
                    number(typed, range).ifPresent(give);
                }
            });
        }
        List<Question.Item> items = new ArrayList<>();
        for (Choice choice : ((Action.OneOf) parameter).choices()) {
            items.add(new Question.Item(choice, () -> give.accept(choice.id())));
        }
        if (draft != null) {
            items.add(Question.item("back", () -> draft = null));
        }
        return new Question(title, "", items, null);
    }

    private String describe(Action.Range range) {
        return words.own("range", "label", words.of(range.label()), "min", range.min(), "max", range.max());
    }

    /** The number that is typed. If that will not do, the player is told why. */
    private Optional<Double> number(String typed, Action.Range range) {
        if (!typed.strip().matches("[-+]?(\\d{1,15}([.,]\\d+)?|[.,]\\d+)")) {
            play.tellOnly(words.own("not-a-number"));
            return Optional.empty();
        }
        double number = Double.parseDouble(typed.strip().replace(',', '.'));
        // The engine would refuse it too, but only once every other argument had been typed.
        if (number < range.min() || number > range.max() || (range.whole() && number != Math.rint(number))) {
            play.tellOnly(words.of(new Text("engine.refused.range", Data.of(range))));
            return Optional.empty();
        }
        return Optional.of(number);
    }

    private void proceed(Input.Act act, Action action) {
        boolean complete = act.arguments().names().size() == action.parameters().size();
        draft = complete ? null : act;
        if (complete) {
            send(act);
        }
    }

    private void send(Input input) {
        Step step = play.driver().send(input);
        if (step.result() == Step.Result.REFUSED) {
            play.tell(words.of(requireNonNull(step.reason())));
        }
    }
}
