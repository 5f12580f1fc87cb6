package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Slice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What outlives a game.
 *
 * @param careers by hero
 * @param bag how many of each item the heroes have between them, and do not wear
 */
public record Progress(Map<String, Career> careers, Map<String, Integer> bag, List<String> cleared) {
    static final Slice<Progress> KEPT = Slice.lasting("progress", new Progress(Map.of(), Map.of(), List.of()));

    /**
     * How far one hero has come.
     *
     * @param experience towards the next level
     * @param worn by slot
     * @param carried the skill in each place, once the player has changed any
     */
    public record Career(
            int level, long experience, Map<String, String> worn, List<String> talents, List<String> carried) {
        Career at(int newLevel, long newExperience) {
            return new Career(newLevel, newExperience, worn, talents, carried);
        }
    }

    /** A hero's career, begun or not. */
    public Career career(String hero) {
        return careers.getOrDefault(hero, new Career(1, 0, Map.of(), List.of(), List.of()));
    }

    /** How many of an item the bag holds. */
    public int count(String item) {
        return bag.getOrDefault(item, 0);
    }

    Progress with(String hero, Career career) {
        Map<String, Career> all = new HashMap<>(careers);
        all.put(hero, career);
        return new Progress(Map.copyOf(all), bag, cleared);
    }

    Progress adding(String item, int count) {
        Map<String, Integer> all = new HashMap<>(bag);
        int total = (int) Math.min(Integer.MAX_VALUE, (long) count(item) + count);
        all.compute(item, (id, old) -> total == 0 ? null : total);
        return new Progress(careers, Map.copyOf(all), cleared);
    }

    Progress clearing(String level) {
        return new Progress(
                careers,
                bag,
                Stream.concat(cleared.stream(), Stream.of(level)).distinct().toList());
    }
}
