package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Slice;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who is playing, and where they are.
 *
 * @param party the actor of each player from the first, or 0 for one who has none
 * @param level empty at home
 * @param stage the actor whose clock the level's monsters run under
 * @param waves how many have come
 * @param sent their ids, which still tell the party's place when a mod adds or removes one
 * @param fighting whether the last of those is still there
 * @param left how far the heroes may go, with {@code right}
 */
public record Outing(
        List<Integer> party,
        String level,
        int stage,
        int waves,
        List<String> sent,
        boolean fighting,
        double left,
        double right) {
    static final Slice<Outing> NOW = Slice.of("outing", home(List.of()));

    static Outing home(List<Integer> party) {
        return start(party, "", 0, 0);
    }

    static Outing start(List<Integer> party, String level, int stage, double width) {
        return new Outing(party, level, stage, 0, List.of(), false, 0, width);
    }

    /** A player's actor, or 0. */
    public int hero(int player) {
        return player <= party.size() ? party.get(player - 1) : 0;
    }

    List<Integer> heroes() {
        return party.stream().filter(actor -> actor != 0).toList();
    }

    Outing seating(int player, int actor) {
        List<Integer> seated = IntStream.rangeClosed(1, Math.max(player, party.size()))
                .mapToObj(each -> each == player ? actor : hero(each))
                .toList();
        return new Outing(seated, level, stage, waves, sent, fighting, left, right);
    }

    Outing meeting(String wave, double newLeft, double newRight) {
        List<String> all = Stream.concat(sent.stream(), Stream.of(wave)).toList();
        return new Outing(party, level, stage, all.size(), all, true, newLeft, newRight);
    }

    Outing freed(double width) {
        return new Outing(party, level, stage, waves, sent, false, left, width);
    }
}
