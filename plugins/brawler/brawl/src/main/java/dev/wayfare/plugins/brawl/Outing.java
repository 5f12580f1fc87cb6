package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Slice;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Who is playing, and where they are.
 *
 * @param party the actor of each player from the first, or 0 for one who has none
 * @param level empty at home
 * @param stage the actor whose clock the level's monsters run under
 * @param waves how many have come
 * @param fighting whether the last of those is still there
 * @param left how far the heroes may go, with {@code right}
 */
public record Outing(
        List<Integer> party, String level, int stage, int waves, boolean fighting, double left, double right) {
    static final Slice<Outing> NOW = Slice.of("outing", home(List.of()));

    static Outing home(List<Integer> party) {
        return new Outing(party, "", 0, 0, false, 0, 0);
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
        return new Outing(seated, level, stage, waves, fighting, left, right);
    }

    Outing at(int wave, boolean isFighting, double newLeft, double newRight) {
        return new Outing(party, level, stage, wave, isFighting, newLeft, newRight);
    }
}
