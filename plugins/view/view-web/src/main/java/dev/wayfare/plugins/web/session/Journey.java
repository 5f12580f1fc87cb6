package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Data;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the panels showed as a game went on, for the trail on the map and the chart at the end. Its size is bounded. */
final class Journey {
    private static final int SAMPLES = 400;
    private static final int WAYPOINTS = 500;

    /** The numbers in the order of {@link #rows}, with NaN for one that was not shown. A server keeps very many. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Sample(long tick, double[] numbers) {}

    /** One stat, as pairs of tick and number. */
    private record Series(Text label, Panel.Format format, List<List<Double>> points) {}

    private final Map<String, Panel.Row> rows = new LinkedHashMap<>();
    private List<Sample> samples = new ArrayList<>();
    private long stride = 1;
    private final Deque<Data> waypoints = new ArrayDeque<>();
    private Panel.@Nullable Point target;

    void note(long tick, Map<String, Panel> panels, boolean last) {
        // An undo takes the game back in time.
        samples.removeIf(sample -> sample.tick() > tick);
        if (panels.get("stats") instanceof Panel.Stats stats) {
            long since = samples.isEmpty()
                    ? stride
                    : tick - samples.get(samples.size() - 1).tick();
            if (since == 0 && samples.size() > 1) {
                samples.remove(samples.size() - 1);
            }
            if (since >= stride || since == 0 || last) {
                sample(tick, stats);
            }
        }
        if (panels.get("map") instanceof Panel.Map map && !map.travellers().isEmpty()) {
            Panel.Traveller traveller = map.travellers().get(0);
            if (waypoints.isEmpty() || !Objects.equals(traveller.target(), target)) {
                target = traveller.target();
                waypoints.add(Data.of(traveller.at()));
            }
            if (waypoints.size() > WAYPOINTS) {
                waypoints.remove();
            }
        }
    }

    private void sample(long tick, Panel.Stats stats) {
        if (samples.size() == SAMPLES) {
            samples = IntStream.range(0, SAMPLES / 2)
                    .mapToObj(i -> samples.get(2 * i))
                    .collect(Collectors.toCollection(ArrayList::new));
            stride = Math.max(2 * stride, (tick - samples.get(0).tick()) / samples.size());
        }
        Map<String, Double> shown = new HashMap<>();
        for (Panel.Row row : stats.rows()) {
            if (row.format() != Panel.Format.FLAG) {
                rows.putIfAbsent(row.id(), row);
                shown.put(row.id(), row.amount().total());
            }
        }
        samples.add(new Sample(
                tick,
                rows.keySet().stream()
                        .mapToDouble(id -> shown.getOrDefault(id, Double.NaN))
                        .toArray()));
    }

    /** The points at which the first traveller changed course. */
    List<Data> trail() {
        return List.copyOf(waypoints);
    }

    List<Data> series() {
        List<Data> series = new ArrayList<>();
        int column = 0;
        for (Panel.Row row : rows.values()) {
            int at = column++;
            List<List<Double>> points = samples.stream()
                    .filter(sample -> at < sample.numbers().length && !Double.isNaN(sample.numbers()[at]))
                    .map(sample -> List.of((double) sample.tick(), sample.numbers()[at]))
                    .toList();
            if (!points.isEmpty()) {
                series.add(Data.of(new Series(row.label(), row.format(), points)));
            }
        }
        return series;
    }
}
