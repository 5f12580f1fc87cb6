package dev.wayfare.plugins.yarn;

import dev.wayfare.api.Author;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldState;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How one of a group's lines or nodes is picked, among those that may run. */
enum Saliency {
    FIRST,
    BEST,
    BEST_LEAST_RECENTLY_SEEN,
    RANDOM_BEST_LEAST_RECENTLY_SEEN;

    /** A line or a node of a group. */
    interface Candidate {
        int complexity();

        /** The counter of how often it has been picked. */
        Stat picked();
    }

    /** Picks one of some, on the stream of a mod, and counts that. */
    <T extends Candidate> T pick(List<T> candidates, WorldState world, Author author) {
        Comparator<T> best = Comparator.comparingInt(each -> -each.complexity());
        Comparator<T> order = this == BEST
                ? best
                : Comparator.<T>comparingDouble(each -> world.get(each.picked()))
                        .thenComparing(best);
        T first = this == FIRST ? candidates.get(0) : Collections.min(candidates, order);
        List<T> tied = this != RANDOM_BEST_LEAST_RECENTLY_SEEN
                ? List.of()
                : candidates.stream()
                        .filter(each -> order.compare(each, first) == 0)
                        .toList();
        T picked = tied.size() > 1 ? author.acting(world, () -> world.random().pick(tied)) : first;
        world.add(picked.picked(), 1);
        return picked;
    }
}
