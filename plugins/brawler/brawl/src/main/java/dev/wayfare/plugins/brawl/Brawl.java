package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Action;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Actors;
import dev.wayfare.plugins.actors.Gift;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;

/** Joins the parts of the fight. The game is idle at home, and runs in a level. */
@Extension
public final class Brawl implements GamePlugin {
    private Arena arena;
    private Levels levels;
    private Leftovers leftovers;
    private Controls controls;

    @Override
    public void init(Setup setup) {
        Actors actors = setup.plugin(Actors.class);
        WrittenRules rules = setup.rules(WrittenRules.class);
        Book book = Book.read(setup, rules.shared());
        arena = new Arena(book, actors);
        Bodies bodies = new Bodies(arena);
        Skills skills = new Skills(arena, bodies);
        Careers careers = new Careers(arena, bodies);
        Favourite favourite = new Favourite(arena, rules.remembers());
        HeroActions offers = new HeroActions(arena);
        levels = new Levels(arena, bodies, careers);
        leftovers = new Leftovers(arena, levels, careers);
        controls = new Controls(arena);

        book.figures().forEach((id, figure) -> {
            actors.define("base", Map.of(id, Gift.adding(figure.base())));
            actors.define("growth", Map.of(id, Gift.adding(figure.growth())));
        });
        book.items().forEach((id, item) -> actors.define("equipment", Map.of(id, item.gives())));
        book.talents().forEach((id, talent) -> actors.define("talents", Map.of(id, talent.gives())));

        List<Roster<?>> rosters = List.of(Role.ALL, Body.ALL, Deed.ALL, Timers.COOLDOWNS, Timers.WISHES);
        rosters.forEach(setup::own);
        setup.own(Outing.NOW);
        setup.own(Progress.KEPT, ProgressMerge::of);
        setup.own(Favourite.LAST);
        setup.emits(Bodies.BEHAVE);
        setup.on(EventKey.START, (world, start) -> careers.seat(world, 1, favourite.hero(world)));
        setup.on(Actors.TICK, (world, ticked) -> tick(world, ticked, skills, bodies));
        setup.on(Actors.REMOVED, (world, gone) -> {
            rosters.forEach(roster -> world.set(roster, gone.actor(), null));
            int player = arena.outing(world).party().indexOf(gone.actor()) + 1;
            if (player > 0) {
                world.set(Outing.NOW, arena.outing(world).seating(player, 0));
            }
        });
        setup.holdWhile(view -> arena.level(view) == null && !leftovers.areThere(view));
        new Blows(arena).addTo(setup);
        new Falls(arena, careers).addTo(setup);
        skills.addTo(setup);
        Senses.addTo(setup, arena);
        Verbs.addTo(setup, arena, bodies, skills);
        controls.addTo(setup, offers, skills, careers, levels, favourite);
        if (rules.retreat()) {
            controls.addRetreat(setup, levels);
        }
        book.heroes().keySet().forEach(hero -> setup.bot(new Fighter(hero, arena, offers, skills)));
    }

    /** The fight, to read. */
    public Arena arena() {
        return arena;
    }

    /** This plugin's actions that a player is offered, by id, for a view that shows several players at once. */
    public Map<String, Action> actions(WorldView view, int player) {
        return controls.actions(view, player);
    }

    private void tick(WorldState world, Actors.Ticked ticked, Skills skills, Bodies bodies) {
        int actor = ticked.actor();
        Role role = arena.roles(world).get(actor);
        Level level = arena.level(world);
        if (role == null || level == null) {
            return;
        }
        if (arena.isUnknown(role)) {
            // A hero stays until another has been given its place.
            if (role.side() != Role.Side.HERO) {
                arena.actors.remove(world, actor);
            }
            return;
        }
        skills.tick(world, actor, ticked.age());
        if (role.side() == Role.Side.PROP && arena.deed(world, actor) == null) {
            arena.actors.remove(world, actor);
        } else if (arena.roles(world).containsKey(actor)) {
            bodies.move(world, actor, role, level);
        }
    }

    @Override
    public void update(WorldState world) {
        leftovers.clear(world);
        levels.update(world);
    }
}
