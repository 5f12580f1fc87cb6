package dev.wayfare.plugins.brawl;

import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.actors.Actor;
import java.util.List;

/** Deals with a save whose mods have since come or gone. That takes one tick, which runs even at home. */
record Leftovers(Arena arena, Levels levels, Careers careers) {
    boolean areThere(WorldView view) {
        return isLost(view)
                || arena.outing(view).heroes().stream().anyMatch(hero -> isStranger(view, hero) || isBare(view, hero));
    }

    /** The party comes home from a level that is gone. A hero that is gone gives its place to the first that is free. */
    void clear(WorldState world) {
        List<Integer> party = arena.outing(world).party();
        for (int player = 1; player <= party.size(); player++) {
            if (isStranger(world, party.get(player - 1))) {
                careers.seat(
                        world,
                        player,
                        arena.freeHeroes(world).stream().findFirst().orElse(null));
            } else if (isBare(world, party.get(player - 1))) {
                careers.endow(world, party.get(player - 1));
            }
        }
        if (isLost(world)) {
            levels.goHome(world);
        }
    }

    private boolean isLost(WorldView view) {
        return arena.level(view) == null && !arena.outing(view).level().isEmpty();
    }

    /** Whether its career has an item or a talent that its actor lost while that mod was away. */
    private boolean isBare(WorldView view, int hero) {
        Progress.Career career =
                arena.progress(view).career(arena.role(view, hero).kind());
        Actor actor = arena.actors.get(view, hero);
        return career.worn().values().stream()
                        .anyMatch(item -> arena.book().items().containsKey(item) && !actor.holds("equipment", item))
                || career.talents().stream()
                        .anyMatch(talent ->
                                arena.book().talents().containsKey(talent) && !actor.holds("talents", talent));
    }

    private boolean isStranger(WorldView view, int hero) {
        return hero != 0 && arena.isUnknown(arena.role(view, hero));
    }
}
