package dev.wayfare.plugins.brawl;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Actors;
import dev.wayfare.plugins.actors.Gift;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.pf4j.Extension;

/** Joins the parts of the fight. The game is idle at home, and runs in a level. */
@Extension
public final class Brawl implements GamePlugin {
    private final Map<String, BiFunction<WorldView, Integer, Optional<Action>>> offered = new LinkedHashMap<>();
    private Arena arena;
    private Levels levels;

    @Override
    public void init(Setup setup) {
        Actors actors = setup.plugin(Actors.class);
        Book book = Book.read(setup);
        arena = new Arena(book, actors);
        Bodies bodies = new Bodies(arena);
        Skills skills = new Skills(arena, bodies);
        Careers careers = new Careers(arena, bodies);
        Offers offers = new Offers(arena);
        levels = new Levels(arena, bodies);

        book.figures().forEach((id, figure) -> {
            actors.define("base", Map.of(id, Gift.adding(figure.base())));
            actors.define("growth", Map.of(id, Gift.adding(figure.growth())));
        });
        book.items().forEach((id, item) -> actors.define("equipment", Map.of(id, item.gives())));
        book.talents().forEach((id, talent) -> actors.define("talents", Map.of(id, talent.gives())));

        List<Roster<?>> rosters = List.of(Role.ALL, Body.ALL, Deed.ALL, Timers.COOLDOWNS, Timers.WISHES);
        rosters.forEach(setup::own);
        setup.own(Outing.NOW);
        setup.own(Progress.KEPT);
        setup.emits(Bodies.BEHAVE);
        setup.on(
                EventKey.START,
                (world, start) -> careers.seat(
                        world, 1, book.heroes().keySet().stream().findFirst().orElse(null)));
        setup.on(Actors.TICK, (world, ticked) -> tick(world, ticked, skills, bodies));
        setup.on(Actors.REMOVED, (world, gone) -> {
            rosters.forEach(roster -> world.set(roster, gone.actor(), null));
            int player = arena.outing(world).party().indexOf(gone.actor()) + 1;
            if (player > 0) {
                world.set(Outing.NOW, arena.outing(world).seating(player, 0));
            }
        });
        setup.holdWhile(view -> arena.level(view) == null);
        new Blows(arena, careers).addTo(setup);
        Verbs.addTo(setup, arena, bodies, skills);
        addActions(setup, offers, skills, careers);
        book.heroes().keySet().forEach(hero -> setup.bot(new Fighter(hero, arena, offers, skills)));
    }

    private void addActions(Setup setup, Offers offers, Skills skills, Careers careers) {
        action(setup, "hero", offers::hero, (world, act) -> careers.seat(world, act.player(), id(act, "hero")));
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

    /** The fight, to read. */
    public Arena arena() {
        return arena;
    }

    /** This plugin's actions that a player is offered, by id, for a view that shows several players at once. */
    public Map<String, Action> actions(WorldView view, int player) {
        Map<String, Action> actions = new LinkedHashMap<>();
        offered.forEach((id, offer) -> offer.apply(view, player).ifPresent(action -> actions.put(id, action)));
        return actions;
    }

    private void tick(WorldState world, Actors.Ticked ticked, Skills skills, Bodies bodies) {
        int actor = ticked.actor();
        Role role = arena.roles(world).get(actor);
        Level level = arena.level(world);
        if (role == null || level == null) {
            return;
        }
        skills.tick(world, actor, ticked.age());
        if (arena.isUnknown(role) || (role.side() == Role.Side.PROP && arena.deed(world, actor) == null)) {
            arena.actors.remove(world, actor);
        } else if (arena.roles(world).containsKey(actor)) {
            bodies.move(world, actor, role, level);
        }
    }

    @Override
    public void update(WorldState world) {
        levels.update(world);
    }
}
