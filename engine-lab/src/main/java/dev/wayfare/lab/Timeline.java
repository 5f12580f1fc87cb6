package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldView;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stats that players see, at evenly spaced ticks, over the games that got that far. The spacing doubles as longer
 * games come, so it depends only on the longest.
 */
final class Timeline {
    private static final int POINTS = 128;
    private static final int MOST_STATS = 40;

    final List<Stat> stats;

    /** By tick, a histogram for each stat. */
    final NavigableMap<Long, Histogram[]> points = new TreeMap<>();

    private long stride = 1;

    /** The same points by their tick over the stride, as far as they have been sampled. */
    private final Histogram[] @Nullable [] sampled = new Histogram[POINTS][];

    Timeline(Engine engine) {
        stats = engine.inspector().shown().stream()
                .filter(stat -> !engine.isWord(stat))
                .limit(MOST_STATS)
                .toList();
    }

    /** Call it once for each tick of a game. */
    void sample(WorldView view) {
        while (view.ticks() >= POINTS * stride) {
            widen(2 * stride);
        }
        if ((view.ticks() & (stride - 1)) == 0) {
            int at = (int) (view.ticks() / stride);
            Histogram[] point = sampled[at];
            if (point == null) {
                point = point(view.ticks());
                sampled[at] = point;
            }
            for (int i = 0; i < point.length; i++) {
                point[i].add(view.get(stats.get(i)), 1);
            }
        }
    }

    private void widen(long wider) {
        stride = wider;
        Arrays.fill(sampled, null);
        points.keySet().removeIf(tick -> tick % wider != 0);
    }

    private Histogram[] point(long tick) {
        return points.computeIfAbsent(
                tick,
                unused -> Stream.generate(() -> new Histogram(7))
                        .limit(stats.size())
                        .toArray(Histogram[]::new));
    }

    void addAll(Timeline other) {
        other.points.forEach((tick, theirs) -> {
            for (int i = 0; i < theirs.length; i++) {
                point(tick)[i].addAll(theirs[i]);
            }
        });
        widen(Math.max(stride, other.stride));
    }

    void pass(Wire wire) {
        stride = wire.whole(stride);
        wire.eachWhole(points.keySet(), tick -> Arrays.stream(point(tick)).forEach(stat -> stat.pass(wire)));
    }
}
