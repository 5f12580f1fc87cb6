package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.core.Wayfare;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;

/** Plays the games that a {@link Search} asks for, and confirms what it finds on fresh seeds. */
final class Tuner {
    /** The games of a confirmation are cut into so many parts, whose figures show how much chance moves that of the whole. */
    private static final int PARTS = 20;

    /** The figures that count games. */
    private static final Pattern COUNT = Pattern.compile("endings\\..*|runs|unfinished|faulted");

    private record Tried(Map<String, Double> set, long runs) {}

    /** Ends a search whose lab has been stopped. */
    private static final class Stopped extends RuntimeException {}

    private final Series series;
    private final List<Axis> axes;
    private final Map<String, Double> wanted;
    private final List<String> names;
    private final long runs;
    private final Map<Tried, List<Double>> tried = new LinkedHashMap<>();
    private final Set<String> known = new HashSet<>();

    Tuner(Series series, List<Knob> knobs, Map<String, Double> wanted) {
        if (wanted.isEmpty()
                || !wanted.values().stream().allMatch(Double::isFinite)
                || knobs.size() > 12
                || series.seeds().runs() < PARTS) {
            throw new IllegalArgumentException(
                    "tuning needs a target, at most 12 paths, and at least " + PARTS + " runs");
        }
        this.series = series;
        this.wanted = wanted;
        axes = Axis.of(series.engine(), knobs).stream().map(Tuner::tidy).toList();
        names = List.copyOf(wanted.keySet());
        runs = series.seeds().runs();
    }

    /** Nobody wants a price of 17.35. */
    private static Axis tidy(Axis axis) {
        boolean round = axis.span() >= 20
                && axis.today() != null
                && DoubleStream.of(axis.today(), axis.knob().low(), axis.knob().high())
                        .allMatch(number -> number == Math.rint(number));
        return new Axis(axis.knob(), axis.today(), axis.whole() || round);
    }

    static long games(int knobs, long runs) {
        return Search.games(knobs, runs) + 2 * runs;
    }

    Tuning tune() {
        Search search =
                new Search(axes, names.stream().mapToDouble(this::wanted).toArray(), runs, this::figures);
        long first = series.seeds().first();
        try {
            Map<String, Double> today = set(search.today());
            boolean already = measure(today, first).targets().stream()
                    .allMatch(target -> isNear(target.wanted(), target.got(), (target.high() - target.low()) / 4));
            Map<String, Double> found = already ? today : set(search.find());
            names.forEach(this::checkKnown);
            Measured fresh = measure(found, first + Search.many(runs));
            return result(found, fresh.targets(), true, fresh.outcomes());
        } catch (Stopped stopped) {
            return soFar();
        }
    }

    private double wanted(String name) {
        return requireNonNull(wanted.get(name));
    }

    private Map<String, Double> set(double[] place) {
        Map<String, Double> set = new LinkedHashMap<>();
        IntStream.range(0, place.length)
                .forEach(i -> set.put(axes.get(i).knob().path(), axes.get(i).at(place[i])));
        return Collections.unmodifiableMap(set);
    }

    private double[] figures(double[] place, long games) {
        Tried asked = new Tried(set(place), games);
        if (!tried.containsKey(asked)) {
            tried.put(
                    asked,
                    figures(series.audits(asked.set(), series.seeds().first(), games, 1)
                            .get(0)));
        }
        return requireNonNull(tried.get(asked)).stream()
                .mapToDouble(number -> number)
                .toArray();
    }

    /** A count is scaled to the number of runs that was asked for. An ending that nothing declares has no figure until a game has it. */
    private List<Double> figures(Audit audit) {
        if (series.isStopped()) {
            throw new Stopped();
        }
        Map<String, Double> all = audit.figures();
        known.addAll(all.keySet());
        names.stream().filter(name -> !name.matches("(share|endings)\\..*")).forEach(this::checkKnown);
        return names.stream()
                .map(name -> all.getOrDefault(name, 0.0)
                        * (COUNT.matcher(name).matches() ? (double) runs / (double) audit.runs() : 1))
                .toList();
    }

    private void checkKnown(String name) {
        if (!known.contains(name)) {
            // This knows what may have been meant.
            Wayfare.holds(name + " == 0", known.stream().collect(Collectors.toMap(each -> each, each -> 0.0)));
            throw new IllegalArgumentException(
                    "a target is one figure of an audit, such as share.won, and not " + name);
        }
    }

    private record Measured(List<Tuning.Target> targets, Outcomes outcomes) {}

    private Measured measure(Map<String, Double> set, long first) {
        List<Audit> parts = series.audits(set, first, runs, PARTS);
        List<List<Double>> each = parts.stream().map(this::figures).toList();
        Audit all = parts.stream().reduce(Audit::plus).orElseThrow();
        List<Double> whole = figures(all);
        tried.putIfAbsent(new Tried(set, runs), whole);
        double t = new TDistribution(null, PARTS - 1).inverseCumulativeProbability(0.975);
        return new Measured(
                IntStream.range(0, names.size())
                        .mapToObj(i -> {
                            double got = whole.get(i);
                            double reach = t
                                    * new StandardDeviation()
                                            .evaluate(each.stream()
                                                    .mapToDouble(part -> part.get(i))
                                                    .toArray())
                                    / Math.sqrt(PARTS);
                            return new Tuning.Target(
                                    names.get(i),
                                    wanted(names.get(i)),
                                    got,
                                    got - reach,
                                    got + reach,
                                    isNear(wanted(names.get(i)), got, 1.5 * reach));
                        })
                        .toList(),
                all.outcomes());
    }

    private static boolean isNear(double wanted, double got, double reach) {
        return Math.abs(got - wanted) <= Math.abs(wanted) / 100 || Math.abs(got - wanted) <= reach;
    }

    private Tuning soFar() {
        ToDoubleFunction<List<Double>> miss = figures -> IntStream.range(0, names.size())
                .mapToDouble(i -> Math.abs(figures.get(i) - wanted(names.get(i)))
                        / Math.max(1e-9, Math.abs(wanted(names.get(i)))))
                .sum();
        return tried.entrySet().stream()
                .min(Map.Entry.comparingByValue(Comparator.comparingDouble(miss)))
                .map(best -> result(
                        best.getKey().set(),
                        IntStream.range(0, names.size())
                                .mapToObj(i -> new Tuning.Target(
                                        names.get(i),
                                        wanted(names.get(i)),
                                        best.getValue().get(i),
                                        Double.NaN,
                                        Double.NaN,
                                        false))
                                .toList(),
                        false,
                        new Outcomes()))
                .orElseGet(() -> result(Map.of(), List.of(), false, new Outcomes()));
    }

    private Tuning result(Map<String, Double> set, List<Tuning.Target> targets, boolean confirmed, Outcomes outcomes) {
        TuningPage page = new TuningPage(axes, set, targets);
        return new Tuning(
                set,
                targets,
                series.games(),
                confirmed,
                outcomes,
                page.tables(),
                page.html(series, List.copyOf(tried.values())));
    }
}
