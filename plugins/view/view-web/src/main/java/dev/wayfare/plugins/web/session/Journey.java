package dev.wayfare.plugins.web.session;

import dev.wayfare.api.Data;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Session;
import dev.wayfare.api.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the panels showed as a game went on, for the trail on the map and the chart at the end. It is saved with the game. */
final class Journey {
    private static final String NOTE = "journey";
    private static final int SAMPLES = 200;
    private static final int WAYPOINTS = 500;

    /** The numbers in the order of {@link #columns}, with NaN for one that was not shown. A server keeps very many. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Sample(long tick, double[] numbers) {}

    private record Column(String id, Text label, Panel.Format format) {}

    /** One stat, as pairs of tick and number. */
    private record Series(Text label, Panel.Format format, List<List<Double>> points) {}

    /** Each sample is its tick and then its numbers, with a space between them. */
    private record Saved(
            List<Column> columns,
            List<String> samples,
            long stride,
            List<Panel.Point> trail,
            Panel.@Nullable Point target,
            @Nullable Text began) {}

    private final Map<String, Column> columns = new LinkedHashMap<>();
    private List<Sample> samples = new ArrayList<>();
    private long stride = 1;
    private final Deque<Panel.Point> waypoints = new ArrayDeque<>();
    private Panel.@Nullable Point target;

    /** The date of the first sample, in the game's own terms. */
    @Nullable
    Text began;

    Journey(Session session) {
        try {
            session.note(NOTE).ifPresent(note -> restore(note.as(Saved.class)));
        } catch (IllegalArgumentException notOurs) {
            samples.clear();
        }
        session.keepNote(NOTE, this::save);
    }

    private void restore(Saved saved) {
        saved.columns().forEach(column -> columns.put(column.id(), column));
        for (String sample : saved.samples()) {
            String[] words = sample.split(" ", -1);
            samples.add(new Sample(
                    Long.parseLong(words[0]),
                    Arrays.stream(words)
                            .skip(1)
                            .mapToDouble(Double::parseDouble)
                            .toArray()));
        }
        stride = Math.max(1, saved.stride());
        waypoints.addAll(saved.trail());
        target = saved.target();
        began = saved.began();
    }

    private Data save() {
        List<String> lines = samples.stream()
                .map(sample -> {
                    StringBuilder line = new StringBuilder().append(sample.tick());
                    for (double number : sample.numbers()) {
                        line.append(' ')
                                .append(
                                        number == (long) number
                                                ? String.valueOf((long) number)
                                                : String.valueOf(number));
                    }
                    return line.toString();
                })
                .toList();
        return lines.isEmpty()
                ? Data.EMPTY
                : Data.of(new Saved(List.copyOf(columns.values()), lines, stride, trail(), target, began));
    }

    void note(long tick, Map<String, Panel> panels, boolean last) {
        // An undo takes the game back in time.
        samples.removeIf(sample -> sample.tick() > tick);
        if (panels.get("log") instanceof Panel.Log log
                && !log.lines().isEmpty()
                && (samples.isEmpty() || began == null)) {
            began = log.lines()
                    .get(samples.isEmpty() ? log.lines().size() - 1 : 0)
                    .stamp();
        }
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
                waypoints.add(traveller.at());
            }
            if (waypoints.size() > WAYPOINTS) {
                waypoints.remove();
            }
        }
    }

    private void sample(long tick, Panel.Stats stats) {
        if (samples.size() >= SAMPLES) {
            samples = IntStream.range(0, samples.size() / 2)
                    .mapToObj(i -> samples.get(2 * i))
                    .collect(Collectors.toCollection(ArrayList::new));
            stride = Math.max(2 * stride, (tick - samples.get(0).tick()) / samples.size());
        }
        Map<String, Double> shown = new HashMap<>();
        for (Panel.Row row : stats.rows()) {
            if (row.format() != Panel.Format.FLAG) {
                columns.putIfAbsent(row.id(), new Column(row.id(), row.label(), row.format()));
                shown.put(row.id(), row.amount().total());
            }
        }
        samples.add(new Sample(
                tick,
                columns.keySet().stream()
                        .mapToDouble(id -> shown.getOrDefault(id, Double.NaN))
                        .toArray()));
    }

    /** The points at which the first traveller changed course. */
    List<Panel.Point> trail() {
        return List.copyOf(waypoints);
    }

    List<Data> series() {
        List<Data> series = new ArrayList<>();
        int index = 0;
        for (Column column : columns.values()) {
            int at = index++;
            List<List<Double>> points = samples.stream()
                    .filter(sample -> at < sample.numbers().length && Double.isFinite(sample.numbers()[at]))
                    .map(sample -> List.of((double) sample.tick(), sample.numbers()[at]))
                    .toList();
            if (!points.isEmpty()) {
                series.add(Data.of(new Series(column.label(), column.format(), points)));
            }
        }
        return series;
    }
}
