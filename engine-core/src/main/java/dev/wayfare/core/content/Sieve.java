package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.core.formula.Clause;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds which of many conditions hold: it looks up the clauses that compare a stat, and tests what is left. */
final class Sieve {
    private final long[] all;
    private final StatIndex[] indexes;
    private final long[] undecided;
    private final Code.Test[] leftovers;

    Sieve(List<Condition> conditions) {
        int words = (conditions.size() + Long.SIZE - 1) / Long.SIZE;
        all = new long[words];
        undecided = new long[words];
        leftovers = new Code.Test[conditions.size()];
        List<List<Clause>> clauses = conditions.stream().map(Sieve::clausesOf).toList();
        Map<Integer, StatIndex> bySlot = index(clauses, words);
        indexes = bySlot.values().toArray(StatIndex[]::new);
        for (int entry = 0; entry < leftovers.length; entry++) {
            List<Clause> left = new ArrayList<>(clauses.get(entry));
            left.removeIf(clause -> {
                StatIndex index = clause.bound() == null
                        ? null
                        : bySlot.get(clause.bound().slot());
                return index != null && index.decides(requireNonNull(clause.bound()));
            });
            all[entry >> 6] |= 1L << entry;
            if (!left.isEmpty()) {
                undecided[entry >> 6] |= 1L << entry;
                leftovers[entry] = LinkedCondition.all(left);
            }
        }
    }

    private static List<Clause> clausesOf(Condition condition) {
        if (!(condition instanceof LinkedCondition linked)) {
            return List.of(new Clause(condition::holds, null));
        }
        linked.neverKeep();
        return LinkedCondition.isTrue(linked) ? List.of() : linked.clauses();
    }

    /** A lookup costs a pass over every word, so a stat gets an index only if it saves as many tests. */
    private static Map<Integer, StatIndex> index(List<List<Clause>> clauses, int words) {
        Map<Integer, List<StatIndex.Use>> uses = new TreeMap<>();
        for (int entry = 0; entry < clauses.size(); entry++) {
            for (Clause clause : clauses.get(entry)) {
                if (clause.bound() != null) {
                    uses.computeIfAbsent(clause.bound().slot(), slot -> new ArrayList<>())
                            .add(new StatIndex.Use(entry, clause.bound()));
                }
            }
        }
        Map<Integer, StatIndex> bySlot = new TreeMap<>();
        uses.forEach((slot, used) -> {
            if (used.size() >= words) {
                bySlot.put(slot, new StatIndex(slot, used, words));
            }
        });
        return bySlot;
    }

    /** A new bit set of those that hold. */
    long[] holding(World world) {
        long[] bits = all.clone();
        for (StatIndex index : indexes) {
            long[] possible = index.possible(world);
            for (int word = 0; word < bits.length; word++) {
                bits[word] &= possible[word];
            }
        }
        for (int word = 0; word < bits.length; word++) {
            for (long left = bits[word] & undecided[word]; left != 0; left &= left - 1) {
                if (!leftovers[word * Long.SIZE + Long.numberOfTrailingZeros(left)].of(world, Data.EMPTY)) {
                    bits[word] &= ~Long.lowestOneBit(left);
                }
            }
        }
        return bits;
    }
}
