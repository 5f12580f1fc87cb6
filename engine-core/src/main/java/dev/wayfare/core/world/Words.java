package dev.wayfare.core.world;

import static java.util.Objects.requireNonNull;

import dev.wayfare.core.json.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a world's stats hold, where that is a word. */
final class Words {

    /** Never changed in place, so that undoing a step and forking a game cost nothing. */
    List<String> held;

    Words(List<String> held) {
        this.held = held;
    }

    /** Why a stat cannot hold a word, or null if it can. */
    static @Nullable String objection(StatSlot stat, String word) {
        if (stat.wording == null) {
            return "holds no word";
        } else if (word.codePointCount(0, word.length()) > StatSlot.LONGEST_WORD) {
            return "holds at most " + StatSlot.LONGEST_WORD + " characters";
        }
        Set<String> allowed = stat.wording.allowed();
        return allowed == null || allowed.contains(word)
                ? null
                : "cannot be " + Spelling.quote(word) + "." + Spelling.suggest(word, allowed);
    }

    void put(StatSlot stat, String word) {
        List<String> changed = new ArrayList<>(held);
        changed.set(requireNonNull(stat.wording).place(), word);
        held = changed;
    }
}
