package dev.wayfare.lab;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists the moves that a search considers. A range of numbers is stood for by evenly spaced ones. */
final class Moves {
    /** A range gives at least its ends and its middle. */
    private static final int FEWEST_NUMBERS = 3;

    /** An action may have this many sets of arguments, however little room there is. */
    private static final int ARGUMENT_SETS = 24;

    private Moves() {}

    /** Every open choice or action, and waiting if the game is running. Ranges share out {@code room} moves. */
    static List<Move> of(Game game, int room, RandomStream random) {
        return game.status() == Game.Status.WAITING ? answers(game, room) : acts(game, room, random);
    }

    private static List<Move> answers(Game game, int room) {
        Prompt prompt = game.prompt().orElseThrow();
        Map<String, Ask> asks = game.asks();
        List<String> open = open(prompt.choices());
        List<Move> moves = new ArrayList<>();
        for (String choice : open) {
            Ask ask = asks.get(choice);
            List<?> typed = ask == null
                    ? List.of()
                    : ask.range() == null ? ask.suggestions() : numbers(ask.range(), room / open.size());
            if (typed.isEmpty()) {
                moves.add(Move.of(Input.Answer.to(prompt, choice)));
            }
            typed.forEach(answer -> moves.add(Move.of(Input.Answer.to(prompt, choice, answer))));
        }
        return moves;
    }

    private static List<Move> acts(Game game, int room, RandomStream random) {
        List<Move> moves = new ArrayList<>();
        if (game.status() == Game.Status.RUNNING) {
            moves.add(Move.WAIT);
        }
        Map<String, Action> actions = game.actions(1);
        actions.forEach((id, action) -> {
            if (action.open()) {
                arguments(action, room / actions.size(), random)
                        .forEach(arguments -> moves.add(Move.of(new Input.Act(id, arguments, 1))));
            }
        });
        return moves;
    }

    private static List<Data> arguments(Action action, int room, RandomStream random) {
        List<Data> sets = List.of(Data.EMPTY);
        for (Action.Parameter parameter : action.parameters()) {
            List<?> values = parameter instanceof Action.Range range
                    ? numbers(range, room)
                    : open(((Action.OneOf) parameter).choices());
            List<Data> longer = new ArrayList<>();
            sets.forEach(set -> values.forEach(value -> longer.add(set.with(parameter.name(), value))));
            sets = sample(longer, Math.max(room, ARGUMENT_SETS), random);
        }
        return sets;
    }

    private static List<Double> numbers(Action.Range range, int room) {
        double low = range.whole() ? Math.ceil(range.min()) : range.min();
        double high = range.whole() ? Math.floor(range.max()) : range.max();
        int gaps = Math.max(room, FEWEST_NUMBERS) - 1;
        Set<Double> numbers = new LinkedHashSet<>();
        for (int i = 0; i <= gaps; i++) {
            double number = i == 0 ? low : i == gaps ? high : low + (high - low) * i / gaps;
            if (Double.isFinite(number)) {
                numbers.add(range.whole() ? Math.floor(number) : number);
            }
        }
        return List.copyOf(numbers);
    }

    /** The ids of the choices that are not locked. */
    static List<String> open(List<Choice> choices) {
        return choices.stream().filter(Choice::open).map(Choice::id).toList();
    }

    /** Up to so many of the items, in a random order. */
    static <T> List<T> sample(List<T> items, int most, RandomStream random) {
        List<T> left = new ArrayList<>(items);
        List<T> drawn = new ArrayList<>();
        while (drawn.size() < most && !left.isEmpty()) {
            drawn.add(left.remove(random.between(0, left.size() - 1)));
        }
        return drawn;
    }
}
