package dev.wayfare.plugins.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that changes in a match, but for the totals, which are stats.
 *
 * @param moves how many have been made, the opening throws included
 * @param zones that of each round which has been announced
 * @param guests the seats of opponents that people have taken
 */
public record Match(
        int moves, List<Die> dice, List<Circle> spills, List<Circle> zones, List<Spent> spent, List<Integer> guests) {
    /** Something that a seat has played from its hand. */
    public record Spent(int seat, Move.Kind kind) {}

    /** This match with one die changed. */
    public Match with(int place, Die die) {
        List<Die> changed = new ArrayList<>(dice);
        changed.set(place, die);
        return withDice(changed);
    }

    /** This match with other dice. */
    public Match withDice(List<Die> others) {
        return new Match(moves, List.copyOf(others), spills, zones, spent, guests);
    }

    /** This match with one more spill. */
    public Match with(Circle spill) {
        return new Match(moves, dice, plus(spills, spill), zones, spent, guests);
    }

    Match announcing(Circle zone) {
        return new Match(moves, dice, spills, plus(zones, zone), spent, guests);
    }

    Match withGuests(List<Integer> seats) {
        return new Match(moves, dice, spills, zones, spent, seats);
    }

    Match after(int seat, Move.Kind kind) {
        return new Match(
                moves + 1, dice, spills, zones, kind.rolls() ? spent : plus(spent, new Spent(seat, kind)), guests);
    }

    static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
