package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Plays the first player as one hero. All that it knows of a skill is that skill's {@code advice}. */
record Fighter(String name, Arena arena, HeroActions offers, Skills skills) implements Bot {
    /** A foe further above or below than this is on another ledge. */
    private static final double LEDGE = 45;

    private static final int SECOND = 60;

    @Override
    public Optional<Input> decide(Game game, RandomStream random) {
        if (game.prompt().isPresent()) {
            Prompt prompt = game.prompt().get();
            return Optional.of(Input.Answer.to(
                    prompt,
                    random.pick(prompt.choices().stream().filter(Choice::open).toList())
                            .id()));
        }
        int actor = arena.outing(game.view()).hero(1);
        // A saved game may have given the first player another hero than this bot's, or none.
        String kind = arena.role(game.view(), actor).kind();
        Book.Hero hero = arena.book().heroes().get(kind);
        if (hero == null) {
            return last(game.actions(1), "hero", name::equals).or(() -> last(game.actions(1), "hero", id -> true));
        }
        if (arena.level(game.view()) != null) {
            // Between waves, and only once a second, since working out every offer is slow.
            boolean looks = !arena.outing(game.view()).fighting() && game.view().ticks() % SECOND == 0;
            return (looks ? improve(game, kind) : Optional.<Input>empty()).or(() -> fight(game.view(), actor, hero));
        }
        Map<String, Action> actions = game.actions(1);
        List<String> cleared = arena.progress(game.view()).cleared();
        return last(actions, "hero", name::equals)
                .or(() -> improve(game, kind))
                .or(() -> last(actions, "enter", id -> !cleared.contains(id)))
                .or(() -> last(actions, "enter", id -> true));
    }

    /** It takes what comes later in the content to be the better, and makes a material only as a part of something better. */
    private Optional<Input> improve(Game game, String hero) {
        Map<String, Action> actions = game.actions(1);
        Progress progress = arena.progress(game.view());
        Map<String, Book.Item> items = arena.book().items();
        List<String> order = List.copyOf(items.keySet());
        Predicate<String> better = id -> {
            String slot = requireNonNull(items.get(id)).slot();
            return slot != null
                    && order.indexOf(id)
                            > order.indexOf(progress.career(hero).worn().getOrDefault(slot, ""));
        };
        Predicate<String> lacking = id -> order.stream()
                .filter(better)
                .anyMatch(whole -> requireNonNull(items.get(whole)).recipe().getOrDefault(id, 0) > progress.count(id));
        return last(actions, "equip", better)
                .or(() -> last(actions, "craft", better.or(lacking)))
                .or(() -> last(actions, "learn", id -> true));
    }

    private static Optional<Input> last(Map<String, Action> actions, String id, Predicate<String> wanted) {
        return Optional.ofNullable(actions.get(id))
                .map(action -> (Action.OneOf) action.parameters().get(0))
                .flatMap(parameter -> parameter.choices().stream()
                        .filter(choice -> choice.open() && wanted.test(choice.id()))
                        .reduce((earlier, later) -> later)
                        .map(choice -> act(id, parameter.name(), choice.id())));
    }

    private Optional<Input> fight(WorldView view, int actor, Book.Hero hero) {
        Body own = arena.body(view, actor);
        Body foe = arena.nearestFoe(view, actor).orElse(null);
        int way = foe == null || foe.x() >= own.x() ? 1 : -1;
        boolean near = foe != null && Math.abs(foe.x() - own.x()) <= hero.reach();
        int pace = !near ? 2 * way : own.facing() == way ? 0 : way;
        if (pace != own.pace()) {
            return Optional.of(act("steer", "pace", pace));
        } else if (view.get(Timers.WISHES).containsKey(actor)) {
            return Optional.empty();
        }
        double above = foe == null ? 0 : foe.y() - own.y();
        if (near && Math.abs(above) > LEDGE && arena.state(view, actor) == Body.State.STAND) {
            return Optional.of(act("press", "button", above > 0 ? "jump" : "drop"));
        }
        Data given = arena.actors.get(view, actor).given(actor);
        return offers.buttons(view, actor).entrySet().stream()
                .filter(button -> {
                    String skill = skills.wouldBegin(view, actor, button.getValue());
                    return skill != null
                            && requireNonNull(arena.book().skills().get(skill))
                                    .advice()
                                    .holds(view, given);
                })
                .reduce((earlier, later) -> later)
                .map(button -> act("press", "button", button.getKey()));
    }

    private static Input act(String action, String argument, Object value) {
        return new Input.Act(action, Data.EMPTY.with(argument, value), 1);
    }
}
