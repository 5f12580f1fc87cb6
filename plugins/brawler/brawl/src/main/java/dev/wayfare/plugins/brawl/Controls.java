package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Input;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** Joins each action's offer to its effect. An action is always about the hero of the player who sent it. */
final class Controls {
    private final Map<String, BiFunction<WorldView, Integer, Optional<Action>>> offered = new LinkedHashMap<>();
    private final Arena arena;

    Controls(Arena arena) {
        this.arena = arena;
    }

    Map<String, Action> actions(WorldView view, int player) {
        Map<String, Action> actions = new LinkedHashMap<>();
        offered.forEach((id, offer) -> offer.apply(view, player).ifPresent(action -> actions.put(id, action)));
        return actions;
    }

    void addTo(Setup setup, HeroActions offers, Skills skills, Careers careers, Levels levels, Favourite favourite) {
        action(setup, "hero", offers::hero, (world, act) -> {
            careers.seat(world, act.player(), id(act, "hero"));
            favourite.note(world, act.player(), id(act, "hero"));
        });
        action(
                setup,
                "leave",
                offers::leave,
                (world, act) -> careers.seat(world, Integer.parseInt(id(act, "player")), null));
        action(
                setup,
                "enter",
                (view, player) -> hasHero(view, player) ? levels.offer(view) : Optional.empty(),
                (world, act) -> levels.enter(world, id(act, "level")));
        ofHero(
                setup,
                "steer",
                (view, actor) -> offers.steer(),
                (world, act) -> Bodies.change(
                        world, hero(world, act), body -> body.steered(body.facing(), whole(act, "pace"))));
        ofHero(
                setup,
                "press",
                offers::press,
                (world, act) -> skills.wish(
                        world,
                        hero(world, act),
                        requireNonNull(offers.buttons(world, hero(world, act)).get(id(act, "button")))));
        ofHero(
                setup,
                "equip",
                (view, actor) -> offers.equip(view),
                (world, act) -> careers.wear(
                        world,
                        hero(world, act),
                        requireNonNull(requireNonNull(arena.book().items().get(id(act, "item")))
                                .slot()),
                        id(act, "item")));
        ofHero(
                setup,
                "unequip",
                offers::unequip,
                (world, act) -> careers.wear(world, hero(world, act), id(act, "slot"), null));
        ofHero(
                setup,
                "craft",
                (view, actor) -> offers.craft(view),
                (world, act) -> careers.craft(world, id(act, "item")));
        ofHero(
                setup,
                "learn",
                offers::learn,
                (world, act) -> careers.learn(world, hero(world, act), id(act, "talent")));
        ofHero(
                setup,
                "carry",
                offers::carry,
                (world, act) -> careers.carry(world, hero(world, act), whole(act, "place") - 1, id(act, "skill")));
    }

    void addRetreat(Setup setup, Levels levels) {
        action(
                setup,
                "retreat",
                (view, player) -> player == 1 && arena.level(view) != null
                        ? Optional.of(Action.of(Text.of("brawl.action.retreat")))
                        : Optional.empty(),
                (world, act) -> levels.retreat(world));
    }

    private void action(
            Setup setup,
            String id,
            BiFunction<WorldView, Integer, Optional<Action>> offer,
            BiConsumer<WorldState, Input.Act> effect) {
        offered.put(id, offer);
        setup.action(id, offer, effect);
    }

    private void ofHero(
            Setup setup,
            String id,
            BiFunction<WorldView, Integer, Action> offer,
            BiConsumer<WorldState, Input.Act> effect) {
        action(
                setup,
                id,
                (view, player) -> hasHero(view, player)
                        ? Optional.of(offer.apply(view, arena.outing(view).hero(player)))
                        : Optional.empty(),
                effect);
    }

    private boolean hasHero(WorldView view, int player) {
        return !arena.isUnknown(arena.role(view, arena.outing(view).hero(player)));
    }

    private int hero(WorldView view, Input.Act act) {
        return arena.outing(view).hero(act.player());
    }

    private static String id(Input.Act act, String argument) {
        return (String) requireNonNull(act.arguments().get(argument));
    }

    private static int whole(Input.Act act, String argument) {
        return ((Double) requireNonNull(act.arguments().get(argument))).intValue();
    }
}
