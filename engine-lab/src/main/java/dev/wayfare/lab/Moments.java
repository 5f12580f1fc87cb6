package dev.wayfare.lab;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The moments that random saves would miss: the first with each page or timer, and those of each stat's extremes. */
final class Moments {
    private record Best(double weight, Moment moment) {}

    private static final Comparator<Best> BETTER =
            Comparator.comparingDouble((Best best) -> -best.weight()).thenComparing(Best::moment, Moment.ORDER);

    private final Map<String, Best> best = new HashMap<>();
    private final Set<String> situations = new HashSet<>();

    /** Keeps the weightiest moment under a key, and of equals the earliest. A thread offers its moments in order. */
    void offer(String key, double weight, Supplier<Moment> moment) {
        Best known = best.get(key);
        if (known == null || weight > known.weight()) {
            best.put(key, new Best(weight, moment.get()));
        }
    }

    /** Keeps the first moment in a situation of an odd seed and of an even one. Only the even ones have a profile. */
    void offerSituation(String situation, long seed, Supplier<Moment> moment) {
        situations.add(situation);
        offer(seed % 2 + " " + situation, 0, moment);
    }

    /** How many situations have come up. */
    int variety() {
        return situations.size();
    }

    void addAll(Moments other) {
        situations.addAll(other.situations);
        other.best.forEach((key, theirs) -> best.merge(key, theirs, (a, b) -> BETTER.compare(a, b) <= 0 ? a : b));
    }

    /** Each moment once, however many keys it is kept under. */
    List<Moment> distinct() {
        Map<Moment, Moment> once = new TreeMap<>(Moment.ORDER);
        best.values()
                .forEach(kept -> once.merge(kept.moment(), kept.moment(), (a, b) -> a.playOn() >= b.playOn() ? a : b));
        return List.copyOf(once.values());
    }
}
