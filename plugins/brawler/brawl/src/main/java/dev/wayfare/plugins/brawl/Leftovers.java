package dev.wayfare.plugins.brawl;

import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.List;

/** Deals with a saved level or hero whose mod has since been removed. That takes one tick, which runs even at home. */
record Leftovers(Arena arena, Levels levels, Careers careers) {
    boolean areThere(WorldView view) {
        return isLost(view) || arena.outing(view).heroes().stream().anyMatch(hero -> isStranger(view, hero));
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
            }
        }
        if (isLost(world)) {
            levels.goHome(world);
        }
    }

    private boolean isLost(WorldView view) {
        return arena.level(view) == null && !arena.outing(view).level().isEmpty();
    }

    private boolean isStranger(WorldView view, int hero) {
        return hero != 0 && arena.isUnknown(arena.role(view, hero));
    }
}
