package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/** The same seeds on two engines, a and b: see {@link Lab#compare}. */
public final class Comparison implements Figures {
    /**
     * A figure's mean on each side, and the 95% interval of b - a, by Student's t on the paired games. One game alone
     * gives no interval, and both ends are then NaN.
     */
    public record Difference(double a, double b, double low, double high) {
        /** Whether the interval leaves out 0. */
        public boolean isClear() {
            return low > 0 || high < 0;
        }
    }

    /** It keeps half of each difference, which cannot overflow. */
    private record Shared(Stat inA, Stat inB, Distribution halves) {}

    private final Audit a;
    private final Audit b;
    private final List<Shared> stats = new ArrayList<>();
    private final Distribution lengths = new Distribution();

    /** For each ending, in how many seeds just one side had it. */
    private final Map<String, Long> parted = new TreeMap<>();

    Comparison(Engine first, Engine second) {
        a = new Audit(first, false);
        b = new Audit(second, false);
        Map<String, Stat> theirs = Audit.numbers(second).stream().collect(Collectors.toMap(Stat::name, stat -> stat));
        for (Stat stat : Audit.numbers(first)) {
            if (theirs.containsKey(stat.name())) {
                stats.add(new Shared(stat, theirs.get(stat.name()), new Distribution()));
            }
        }
    }

    void play(long seed, boolean early, Autoplay player, Autoplay theirs, Runnable pulse) {
        WorldView first = a.play(seed, early, player, null, pulse).view();
        WorldView second = b.play(seed, early, theirs, null, pulse).view();
        stats.forEach(stat -> stat.halves().add(second.get(stat.inB()) / 2 - first.get(stat.inA()) / 2, seed));
        lengths.add((double) (second.ticks() - first.ticks()), seed);
        if (!first.ending().equals(second.ending())) {
            Stream.concat(first.ending().stream(), second.ending().stream())
                    .forEach(id -> parted.merge(id, 1L, Long::sum));
        }
    }

    void addAll(Comparison other) {
        a.addAll(other.a);
        b.addAll(other.b);
        for (int i = 0; i < stats.size(); i++) {
            stats.get(i).halves().addAll(other.stats.get(i).halves());
        }
        lengths.addAll(other.lengths);
        other.parted.forEach((id, count) -> parted.merge(id, count, Long::sum));
    }

    void pass(Wire wire) {
        a.pass(wire);
        b.pass(wire);
        stats.forEach(stat -> stat.halves().pass(wire));
        lengths.pass(wire);
        wire.wholes(parted);
    }

    /** One side by itself. */
    public Audit a() {
        return a;
    }

    /** The other side by itself. */
    public Audit b() {
        return b;
    }

    /** Each stat that both sides have, at the end of the games. */
    public Map<String, Difference> stats() {
        Map<String, Distribution> before = a.stats();
        Map<String, Distribution> after = b.stats();
        Map<String, Difference> byName = new LinkedHashMap<>();
        for (Shared stat : stats) {
            String name = stat.inA().name();
            byName.put(
                    name,
                    paired(
                            requireNonNull(before.get(name)).mean(),
                            requireNonNull(after.get(name)).mean(),
                            2 * stat.halves().sd()));
        }
        return byName;
    }

    /** The ticks of a game. */
    public Difference lengths() {
        return paired(a.lengths().mean(), b.lengths().mean(), lengths.sd());
    }

    /** Each ending's share of the games. */
    public Map<String, Difference> endings() {
        double runs = (double) a.runs();
        Map<String, Difference> byId = new TreeMap<>();
        Stream.of(a, b)
                .flatMap(side -> side.outcomes().possible(side.engine).stream())
                .forEach(id -> {
                    double before = a.outcomes().endings().getOrDefault(id, 0L) / runs;
                    double after = b.outcomes().endings().getOrDefault(id, 0L) / runs;
                    double variance = parted.getOrDefault(id, 0L) / runs - (after - before) * (after - before);
                    byId.put(id, paired(before, after, Math.sqrt(Math.max(0, variance))));
                });
        return byId;
    }

    /** {@code sd} is that of the differences, with n in the denominator. */
    private Difference paired(double before, double after, double sd) {
        double freedom = (double) a.runs() - 1;
        double margin = freedom == 0
                ? Double.NaN
                : new TDistribution(null, freedom).inverseCumulativeProbability(0.975) * sd / Math.sqrt(freedom);
        return new Difference(before, after, after - before - margin, after - before + margin);
    }

    @Override
    public Map<String, Double> figures() {
        Map<String, Difference> all = new TreeMap<>(Map.of("ticks", lengths()));
        stats().forEach((name, stat) -> {
            all.put(name, stat);
            all.put("stats." + name, stat);
        });
        endings().forEach((id, ending) -> all.put("share." + AuditTables.name(id), ending));
        Map<String, Double> figures = new TreeMap<>(Map.of("runs", (double) a.runs()));
        all.forEach((name, change) -> Map.of(
                        "a",
                        change.a(),
                        "b",
                        change.b(),
                        "diff",
                        change.b() - change.a(),
                        "low",
                        change.low(),
                        "high",
                        change.high())
                .forEach((figure, number) -> figures.put(name + "." + figure, number)));

        a.figures().forEach((name, number) -> figures.put("a." + name, number));
        b.figures().forEach((name, number) -> figures.put("b." + name, number));
        return figures;
    }

    @Override
    public List<Table> tables() {
        Table endings = Table.of("endings", "Endings", "ending", "a", "b", "b - a", "low", "high", "clear");
        endings().forEach((id, change) -> add(endings, id, change, Table.Share::new));
        Table means = Table.of("stats", "Means at the end", "stat", "a", "b", "b - a", "low", "high", "clear");
        Map<String, Difference> shared = stats();
        shared.forEach((name, change) -> add(means, name, change, number -> number));
        add(means, "(ticks)", lengths(), number -> number);
        a.stats().forEach((name, ends) -> addAlone(means, shared, name, ends.mean(), null));
        b.stats().forEach((name, ends) -> addAlone(means, shared, name, null, ends.mean()));
        return List.of(endings, means);
    }

    private static void addAlone(
            Table table, Map<String, Difference> shared, String name, @Nullable Double before, @Nullable Double after) {
        if (!shared.containsKey(name)) {
            table.add(name, before, after);
        }
    }

    private static void add(Table table, String name, Difference change, DoubleFunction<Object> cell) {
        List<@Nullable Object> cells = new ArrayList<>(List.of(name));
        DoubleStream.of(change.a(), change.b(), change.b() - change.a(), change.low(), change.high())
                .forEach(number -> cells.add(!Double.isFinite(number) ? null : cell.apply(number)));
        cells.add(!change.isClear() ? "" : change.low() > 0 ? "up" : "down");
        table.add(cells.toArray());
    }
}
