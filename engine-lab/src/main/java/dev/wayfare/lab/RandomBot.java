package dev.wayfare.lab;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Picks uniformly among a dialog's open choices, or among the actions when the game is idle, and otherwise ticks. Asked for an answer, it picks a suggestion or a number in the range. */
public final class RandomBot implements Bot {
    /** It keeps nothing, so one serves any number of games at once. */
    public RandomBot() {}

    @Override
    public String name() {
        return "random";
    }

    @Override
    public Optional<Input> decide(Game game, RandomStream random) {
        if (game.status() == Game.Status.WAITING) {
            Prompt prompt = game.prompt().orElseThrow();
            String choice = pick(prompt.choices(), random);
            Ask ask = game.asks().get(choice);
            return Optional.of(
                    ask == null ? Input.Answer.to(prompt, choice) : Input.Answer.to(prompt, choice, pick(ask, random)));
        }
        return game.status() == Game.Status.IDLE ? act(game, random) : Optional.empty();
    }

    private static Optional<Input> act(Game game, RandomStream random) {
        List<Map.Entry<String, Action>> open = new ArrayList<>(game.actions(1).entrySet());
        open.removeIf(action -> !action.getValue().open());
        if (open.isEmpty()) {
            return Optional.empty();
        }
        Map.Entry<String, Action> action = random.pick(open);
        return Optional.of(act(action.getKey(), action.getValue(), random));
    }

    /** An open action, with arguments picked uniformly. */
    static Input.Act act(String id, Action action, RandomStream random) {
        Data arguments = Data.EMPTY;
        for (Action.Parameter parameter : action.parameters()) {
            arguments = arguments.with(
                    parameter.name(),
                    parameter instanceof Action.Range range
                            ? pick(range, random)
                            : pick(((Action.OneOf) parameter).choices(), random));
        }
        return new Input.Act(id, arguments, 1);
    }

    private static String pick(List<Choice> choices, RandomStream random) {
        int open = 0;
        for (int i = 0; i < choices.size(); i++) {
            open += choices.get(i).open() ? 1 : 0;
        }
        int at = -1;
        for (int skip = random.between(0, open - 1);
                skip >= 0;
                skip -= choices.get(at).open() ? 1 : 0) {
            at++;
        }
        return choices.get(at).id();
    }

    static Object pick(Ask ask, RandomStream random) {
        return ask.range() != null
                ? (Object) pick(ask.range(), random)
                : ask.suggestions().isEmpty() ? "" : random.pick(ask.suggestions());
    }

    private static double pick(Action.Range range, RandomStream random) {
        if (!range.whole()) {
            return range.min() + random.uniform() * (range.max() - range.min());
        }
        double low = Math.ceil(range.min());
        return low + Math.floor(random.uniform() * (Math.floor(range.max()) - low + 1));
    }
}
