package dev.wayfare.lab;

import dev.wayfare.api.Action;
import dev.wayfare.api.Ask;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The {@link Explorer} in one game, with what it has tried there. */
final class Exploration implements Bot {
    /** How often it takes an action while time runs, when none is new. */
    private static final double REPEATS = 0.1;

    /** A choice of a page, or an action, or one of the words or arguments of either. */
    private record Tried(@Nullable String page, String id, String parameter, String value) {
        Tried(@Nullable String page, String id) {
            this(page, id, "", "");
        }

        Tried with(String name, String picked) {
            return new Tried(page, id, name, picked);
        }
    }

    private final Set<Tried> tried = new HashSet<>();
    private final boolean remembers;

    Exploration(boolean remembers) {
        this.remembers = remembers;
    }

    @Override
    public String name() {
        return "explorer";
    }

    @Override
    public Optional<Input> decide(Game game, RandomStream random) {
        return game.status() == Game.Status.WAITING ? Optional.of(answer(game, random)) : act(game, random);
    }

    private Input answer(Game game, RandomStream random) {
        Prompt prompt = game.prompt().orElseThrow();
        Map<String, Ask> asks = game.asks();
        String id = prefer(
                Moves.open(prompt.choices()), open -> isNew(new Tried(prompt.page(), open), asks.get(open)), random);
        Tried choice = new Tried(prompt.page(), id);
        tried.add(choice);
        Ask ask = asks.get(id);
        if (ask == null) {
            return Input.Answer.to(prompt, id);
        }
        return Input.Answer.to(
                prompt, id, words(ask).isEmpty() ? RandomBot.pick(ask, random) : take(choice, "", words(ask), random));
    }

    private Optional<Input> act(Game game, RandomStream given) {
        Map<String, Action> actions = game.actions(1);
        if (actions.isEmpty()) {
            return Optional.empty();
        }
        List<Map.Entry<String, Action>> open = actions.entrySet().stream()
                .filter(action -> action.getValue().open())
                .toList();
        RandomStream random = Pace.atThisTick(game, given);
        boolean acts = game.status() == Game.Status.IDLE
                || ((random.chance(REPEATS) || open.stream().anyMatch(this::isNew)) && Pace.allowsAction(game, random));
        if (open.isEmpty() || !acts) {
            return Optional.empty();
        }
        Map.Entry<String, Action> picked = prefer(open, this::isNew, random);
        Tried action = new Tried(null, picked.getKey());
        tried.add(action);
        Data arguments =
                RandomBot.act(picked.getKey(), picked.getValue(), random).arguments();
        for (Action.Parameter parameter : picked.getValue().parameters()) {
            if (parameter instanceof Action.OneOf oneOf) {
                arguments =
                        arguments.with(oneOf.name(), take(action, oneOf.name(), Moves.open(oneOf.choices()), random));
            }
        }
        return Optional.of(new Input.Act(picked.getKey(), arguments, 1));
    }

    private String take(Tried of, String parameter, List<String> values, RandomStream random) {
        String value = prefer(values, each -> isNew(of.with(parameter, each)), random);
        tried.add(of.with(parameter, value));
        return value;
    }

    private boolean isNew(Map.Entry<String, Action> offer) {
        Tried action = new Tried(null, offer.getKey());
        return isNew(action)
                || offer.getValue().parameters().stream()
                        .anyMatch(parameter -> parameter instanceof Action.OneOf oneOf
                                && Moves.open(oneOf.choices()).stream()
                                        .anyMatch(value -> isNew(action.with(oneOf.name(), value))));
    }

    private boolean isNew(Tried choice, @Nullable Ask ask) {
        return isNew(choice) || (ask != null && words(ask).stream().anyMatch(word -> isNew(choice.with("", word))));
    }

    private boolean isNew(Tried thing) {
        return remembers && !tried.contains(thing);
    }

    private static List<String> words(Ask ask) {
        return ask.range() == null ? ask.suggestions() : List.of();
    }

    private static <T> T prefer(List<T> all, Predicate<T> isNew, RandomStream random) {
        List<T> fresh = all.stream().filter(isNew).toList();
        return random.pick(fresh.isEmpty() ? all : fresh);
    }
}
