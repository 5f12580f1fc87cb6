package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Pool;
import dev.wayfare.api.WorldState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A {@link Pool} that tests each entry in turn. */
final class WeightedPool<T> implements Pool<T> {
    private final List<T> entries;
    private final Condition[] conditions;
    private final Formula[] weights;

    WeightedPool(Map<String, T> byId, Function<T, Condition> when, Function<T, Formula> weight) {
        entries = List.copyOf(new TreeMap<>(byId).values());
        conditions = entries.stream().map(when).toArray(Condition[]::new);
        weights = entries.stream().map(weight).toArray(Formula[]::new);
    }

    @Override
    public Optional<T> draw(WorldState world) {
        double[] runningTotal = new double[conditions.length];
        double total = 0;
        for (int i = 0; i < conditions.length; i++) {
            if (conditions[i].holds(world)) {
                total += Math.max(0, weights[i].number(world));
            }
            runningTotal[i] = total;
        }
        if (total == 0) {
            return Optional.empty();
        }
        double point = Math.min(world.random().uniform() * total, Math.nextDown(total));
        int drawn = 0;
        while (runningTotal[drawn] <= point) {
            drawn++;
        }
        return Optional.of(entries.get(drawn));
    }
}
