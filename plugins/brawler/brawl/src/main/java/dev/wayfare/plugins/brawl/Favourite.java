package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Slice;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.Comparator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The hero with which player 1 starts a game. */
record Favourite(Arena arena, boolean remembers) {
    record Chosen(String hero) {}

    static final Slice<Chosen> LAST = Slice.lasting("favourite", new Chosen(""));

    void note(WorldState world, int player, String hero) {
        if (remembers && player == 1) {
            world.set(LAST, new Chosen(hero));
        }
    }

    /** A profile from before any was noted gives the one that has come furthest. */
    @Nullable
    String hero(WorldView view) {
        Set<String> heroes = arena.book().heroes().keySet();
        if (remembers && heroes.contains(view.get(LAST).hero())) {
            return view.get(LAST).hero();
        }
        return heroes.stream()
                .min(Comparator.comparingInt(
                        hero -> remembers ? -arena.progress(view).career(hero).level() : 0))
                .orElse(null);
    }
}
