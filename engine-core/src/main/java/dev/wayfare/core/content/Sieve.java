package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.core.formula.Clause;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Logic;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds which of many conditions hold: it looks up what they ask of single stats, and tests what is left. */
final class Sieve {
    private final long[] all;
    private final StatIndex[] indexes;
    private final long[] undecided;
    private final long[] withOthers;

    /** What is left of each: first its comparisons, which cannot fail, and then any other clauses. */
    private final Branches branches = new Branches(16);

    private final int[] starts;
    private final Code.@Nullable Test[] others;

    /** The stats that each one's comparisons read, and their place among the results that a world remembers. */
    private final int[][] reads;

    private final int[] places;

    Sieve(List<Condition> conditions, Rulebook rules) {
        int words = (conditions.size() + Long.SIZE - 1) / Long.SIZE;
        all = new long[words];
        undecided = new long[words];
        withOthers = new long[words];
        starts = new int[conditions.size()];
        others = new Code.Test[conditions.size()];
        Arrays.fill(starts, Branches.HOLDS);
        reads = new int[starts.length][0];
        places = new int[starts.length];

        Map<Integer, Map<Integer, List<Logic>>> bySlot = new TreeMap<>();
        for (int entry = 0; entry < starts.length; entry++) {
            if (!(conditions.get(entry) instanceof LinkedCondition linked
                    && linked.isConstant
                    && linked.constant == 0)) {
                all[entry >> 6] |= 1L << entry;
                sort(entry, clausesOf(conditions.get(entry)), bySlot);
            }
        }
        List<StatIndex> made = new ArrayList<>();
        bySlot.forEach((slot, asked) -> {
            // A lookup costs a pass over every word, so a stat gets an index only if it saves as many tests.
            StatIndex index = asked.values().stream().mapToInt(List::size).sum() < words
                    ? null
                    : new StatIndex(slot, asked, words);
            Optional.ofNullable(index).ifPresent(made::add);
            asked.forEach((entry, clauses) -> {
                if (index == null || !index.decides(clauses)) {
                    clauses.forEach(clause -> leave(entry, clause));
                }
            });
        });
        indexes = made.toArray(StatIndex[]::new);
        for (int entry = 0; entry < starts.length; entry++) {
            if ((undecided[entry >> 6] >>> entry & 1) != 0) {
                places[entry] = rules.remembered.size();
                rules.remembered.add(reads[entry]);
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

    private void sort(int entry, List<Clause> clauses, Map<Integer, Map<Integer, List<Logic>>> bySlot) {
        List<Clause> rest = new ArrayList<>();
        for (Clause clause : clauses) {
            if (clause.logic() == null) {
                rest.add(clause);
            } else {
                sort(entry, clause.logic(), bySlot);
            }
        }
        if (!rest.isEmpty()) {
            others[entry] = LinkedCondition.all(rest);
            withOthers[entry >> 6] |= 1L << entry;
        }
    }

    private void sort(int entry, Logic logic, Map<Integer, Map<Integer, List<Logic>>> bySlot) {
        Set<Integer> slots = new HashSet<>();
        logic.visit(within -> slots.add(within.slot()));
        if (slots.size() == 1) {
            bySlot.computeIfAbsent(slots.iterator().next(), unused -> new HashMap<>())
                    .computeIfAbsent(entry, unused -> new ArrayList<>())
                    .add(logic);
        } else if (logic instanceof Logic.Not not && not.operand() instanceof Logic.Pair either && !either.both()) {
            sort(entry, requireNonNull(Logic.not(either.left())), bySlot);
            sort(entry, requireNonNull(Logic.not(either.right())), bySlot);
        } else {
            leave(entry, logic);
        }
    }

    private void leave(int entry, Logic logic) {
        starts[entry] = branches.add(logic, starts[entry]);
        IntStream.Builder slots = IntStream.builder();
        logic.visit(within -> slots.add(within.slot()));
        reads[entry] = IntStream.concat(Arrays.stream(reads[entry]), slots.build())
                .distinct()
                .toArray();
        undecided[entry >> 6] |= 1L << entry;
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
            long failed = 0;
            for (long left = bits[word] & undecided[word]; left != 0; left &= left - 1) {
                int entry = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                failed |= (1 - compared(entry, world)) << entry;
            }
            bits[word] &= ~failed;
            for (long left = bits[word] & withOthers[word]; left != 0; left &= left - 1) {
                if (!requireNonNull(others[word * Long.SIZE + Long.numberOfTrailingZeros(left)])
                        .of(world, Data.EMPTY)) {
                    bits[word] &= ~Long.lowestOneBit(left);
                }
            }
        }
        return bits;
    }

    /** 1 if an entry's comparisons hold, and 0 if not: a number, since a branch on it could not be foreseen. */
    private long compared(int entry, World world) {
        double result = world.results[places[entry]];
        if (Double.isNaN(result)) {
            result = branches.holds(starts[entry], world) ? 1 : 0;
            world.remember(places[entry], result, reads[entry]);
        }
        return (long) result;
    }
}
