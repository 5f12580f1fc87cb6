package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Roster;
import java.util.List;
import java.util.stream.Stream;

/**
 * The skill that an actor is using. It is kept a little past its end, for a combo to go on from.
 *
 * @param head the skill that was asked for, and that led to this one
 * @param struck each as {@code STEP/ACTOR}
 */
public record Deed(String head, String skill, int elapsed, double power, List<String> struck) {
    static final Roster<Deed> ALL = new Roster<>("deeds", new Deed("", "", 0, 1, List.of()));

    Deed later() {
        return new Deed(head, skill, elapsed + 1, power, struck);
    }

    Deed striking(List<String> marks) {
        return new Deed(
                head,
                skill,
                elapsed,
                power,
                Stream.concat(struck.stream(), marks.stream()).toList());
    }
}
