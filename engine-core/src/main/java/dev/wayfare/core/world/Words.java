package dev.wayfare.core.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/** What a world's stats hold, where that is a word. */
final class Words {

    /** Never changed in place, so that undoing a step and forking a game cost nothing. */
    List<String> held;

    Words(List<String> held) {
        this.held = held;
    }

    void put(StatSlot stat, String word) {
        int place = requireNonNull(stat.wording).place();
        if (!held.get(place).equals(word)) {
            List<String> changed = new ArrayList<>(held);
            changed.set(place, word);
            held = changed;
        }
    }
}
