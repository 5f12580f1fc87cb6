package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Pool;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The {@link Pool} of a plugin. */
final class WeightedPool<T> implements Pool<T> {
    /** After so many drawn entries have failed the caller's test, all the others are tested at once. */
    private static final int TRIES = 3;

    private final List<T> entries;
    private final List<Condition> conditions;
    private final Formula[] weights;

    /** The weights that never change, and -1 for the others. */
    private final double[] fixed;

    private boolean even;
    private @Nullable Sieve sieve;

    WeightedPool(Map<String, T> byId, Function<T, Condition> when, Function<T, Formula> weight) {
        entries = new ArrayList<>(new TreeMap<>(byId).values());
        conditions = entries.stream().map(when).toList();
        weights = entries.stream().map(weight).toArray(Formula[]::new);
        fixed = new double[weights.length];
    }

    /** Builds the index. Call it once the formulas are linked. */
    void seal(Rulebook rules) {
        sieve = new Sieve(conditions, rules);
        Arrays.setAll(
                fixed,
                i -> weights[i] instanceof LinkedFormula linked && linked.isConstant
                        ? Math.max(0, linked.constant)
                        : -1);
        Arrays.stream(weights).filter(Memo.class::isInstance).forEach(weight -> ((Memo) weight).neverKeep());
        even = Arrays.stream(fixed).allMatch(weight -> weight == 1);
    }

    @Override
    public Optional<T> draw(WorldState state, Predicate<T> allowed) {
        World world = (World) state;
        if (world.probe != null && conditions.contains(world.probe.condition())) {
            world.probe.drawnFrom(world);
        }
        long[] eligible = requireNonNull(sieve).holding(world);
        for (int tries = 1; ; tries++) {
            int drawn = even ? pickEvenly(eligible, world) : pickByWeight(eligible, world);
            if (drawn < 0) {
                return Optional.empty();
            }
            T entry = entries.get(drawn);
            if (allowed.test(entry)) {
                if (world.tracer != null && entry instanceof Record record) {
                    world.cite(record);
                }
                return Optional.of(entry);
            }
            eligible[drawn >> 6] &= ~(1L << drawn);
            if (tries == TRIES) {
                BitSet.valueOf(eligible).stream()
                        .filter(other -> !allowed.test(entries.get(other)))
                        .forEach(other -> eligible[other >> 6] &= ~(1L << other));
            }
        }
    }

    /** Picks what {@link #pickByWeight} would if every weight is 1. */
    private static int pickEvenly(long[] eligible, World world) {
        int count = 0;
        for (long word : eligible) {
            count += Long.bitCount(word);
        }
        if (count == 0) {
            return -1;
        }
        int skip = Math.min(count - 1, (int) (world.random().uniform() * count));
        int word = 0;
        for (; skip >= Long.bitCount(eligible[word]); word++) {
            skip -= Long.bitCount(eligible[word]);
        }
        long bits = eligible[word];
        for (; skip > 0; skip--) {
            bits &= bits - 1;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    /** Notes the running total at each word, so that only one word's weights are worked out twice. */
    private int pickByWeight(long[] eligible, World world) {
        double[] totals = new double[eligible.length + 1];
        double total = 0;
        for (int word = 0; word < eligible.length; word++) {
            for (long bits = eligible[word]; bits != 0; bits &= bits - 1) {
                total += weight(word * Long.SIZE + Long.numberOfTrailingZeros(bits), world);
            }
            totals[word + 1] = total;
        }
        if (total == 0) {
            return -1;
        }
        double point = Math.min(world.random().uniform() * total, Math.nextDown(total));
        int word = 0;
        while (totals[word + 1] <= point) {
            word++;
        }
        total = totals[word];
        for (long bits = eligible[word]; bits != 0; bits &= bits - 1) {
            int entry = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            total += weight(entry, world);
            if (total > point) {
                return entry;
            }
        }
        throw new Breach("a weight gave two results for one world");
    }

    private double weight(int entry, World world) {
        double weight = fixed[entry] < 0 ? weights[entry].number(world) : fixed[entry];
        return weight > 0 ? weight : 0;
    }
}
