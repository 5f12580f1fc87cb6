package dev.wayfare.core.content;

import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.world.Rulebook;
import java.util.ArrayList;
import java.util.List;

/** The formulas whose results each world will keep. */
final class Memos {
    private final Rulebook rules;
    private final List<Memo> kept = new ArrayList<>();
    private boolean keeping = true;

    Memos(Rulebook rules) {
        this.rules = rules;
    }

    /** Gives a formula its code. */
    void link(Memo memo, Code code, Reads reads) {
        if (memo.link(rules, code, reads, keeping)) {
            kept.add(memo);
        }
    }

    /** Links some formulas, whose results are worth keeping or not. */
    void keeping(boolean worthIt, Runnable linking) {
        boolean outer = keeping;
        keeping = worthIt;
        linking.run();
        keeping = outer;
    }

    void seal() {
        kept.forEach(memo -> memo.seal(rules));
    }
}
