package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Audits of the same seeds over a grid of one or two numbers: see {@link Lab#sweep}. */
public final class Sweep {
    /**
     * How the games went at one point of the grid.
     *
     * @param figures as {@link Audit#figures} has them
     * @param stats the audit's table of that name
     */
    public record Point(Map<String, Double> set, Map<String, Double> figures, Table stats, Outcomes outcomes) {}

    final Engine engine;
    final List<Knob> knobs;

    private final List<Point> points = new ArrayList<>();

    Sweep(Engine engine, List<Knob> knobs) {
        this.engine = engine;
        this.knobs = knobs;
    }

    /** Every set of numbers, with the last knob changing fastest. */
    static List<Map<String, Double>> grid(List<Axis> axes, int steps) {
        if (axes.size() > 2 || steps < 2 || steps > 1000) {
            throw new IllegalArgumentException("a sweep varies one or two paths, in 2 to 1,000 steps each");
        }
        List<Map<String, Double>> grid = List.of(Map.of());
        for (Axis axis : axes) {
            List<Double> numbers = IntStream.range(0, steps)
                    .mapToObj(i -> axis.at(i / (steps - 1.0)))
                    .distinct()
                    .toList();
            grid = grid.stream()
                    .flatMap(before -> numbers.stream().map(number -> {
                        Map<String, Double> set = new LinkedHashMap<>(before);
                        set.put(axis.knob().path(), number);
                        return Collections.unmodifiableMap(set);
                    }))
                    .toList();
        }
        return grid;
    }

    void add(Map<String, Double> set, Audit audit) {
        points.add(new Point(set, audit.figures(), AuditTables.stats(audit), audit.outcomes()));
    }

    /** In the order of the grid. If the lab was stopped, the last has fewer games, and the rest are missing. */
    public List<Point> points() {
        return Collections.unmodifiableList(points);
    }

    /** The figures that are shown: each ending's share, the length of a game, and the mean of each stat that players see. */
    List<String> shown() {
        Set<String> names = new TreeSet<>();
        points.forEach(point -> point.figures().keySet().stream()
                .filter(name -> name.startsWith("share."))
                .forEach(names::add));
        Stream<String> means = engine.inspector().shown().stream()
                .map(stat -> stat.name() + ".mean")
                .filter(points.get(0).figures()::containsKey);
        return Stream.concat(names.stream(), Stream.concat(Stream.of("ticks.mean"), means))
                .distinct()
                .toList();
    }

    /** One table of the endings and one of the means, with a row for each point. */
    public List<Table> tables() {
        Map<Boolean, List<String>> names =
                shown().stream().collect(Collectors.partitioningBy(name -> name.startsWith("share.")));
        return List.of(
                table("endings", "Endings", requireNonNull(names.get(true)), Table.Share::new),
                table("means", "Means at the end", requireNonNull(names.get(false)), number -> number));
    }

    private Table table(String id, String title, List<String> names, DoubleFunction<Object> cell) {
        Stream<String> columns = names.stream().map(name -> name.replaceAll("^share\\.|\\.mean$", ""));
        Table table = Table.of(
                id,
                title,
                Stream.concat(knobs.stream().map(Knob::path), columns).toArray(String[]::new));
        for (Point point : points) {
            table.add(Stream.concat(
                            point.set().values().stream(),
                            names.stream()
                                    .map(name -> cell.apply(point.figures().getOrDefault(name, 0.0))))
                    .toArray());
        }
        return table;
    }

    /** One self-contained page, with a curve for each figure, or a heat map if two numbers vary. */
    public String html() {
        return new SweepPage(this).html();
    }
}
