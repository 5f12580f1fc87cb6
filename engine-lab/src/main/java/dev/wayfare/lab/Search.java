package dev.wayfare.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/**
 * Looks for the place on some knobs that meets the targets and is nearest to today's. It samples the whole range, then follows
 * the slopes from the best sample, in ever shorter steps on ever more games. A miss counts in hundredths of its target.
 */
final class Search {
    /** Plays so many of the first seeds at a place, and gives each target's figure. */
    interface Player {
        double[] figures(double[] place, long runs);
    }

    /** How far each round may move a knob, as a share of its range. */
    private static final double[] REACHES = {0.3, 0.3, 0.2, 0.2, 0.15, 0.1, 0.07, 0.05};

    private static final int CORRECTIONS = 5;

    private final List<Axis> axes;
    private final double[] wanted;
    private final long runs;
    private final Player player;
    private final double[] today;
    private final double[] units;

    Search(List<Axis> axes, double[] wanted, long runs, Player player) {
        this.axes = axes;
        this.wanted = wanted;
        this.runs = runs;
        this.player = player;
        today = snapped(axes.stream()
                .mapToDouble(axis -> axis.today() == null ? 0.5 : axis.placeOf(axis.today()))
                .toArray());
        units = new double[wanted.length];
    }

    /** The most games that it plays. */
    static long games(int knobs, long runs) {
        long games = (samples(knobs) + 1) * few(runs) + (CORRECTIONS + 2) * many(runs);
        for (int round = 0; round < REACHES.length; round++) {
            games += (2L * knobs + 1) * runsOf(round, runs);
        }
        return games;
    }

    private static int samples(int knobs) {
        return 8 + 8 * knobs;
    }

    private static long few(long runs) {
        return Math.min(runs, Math.max(25, runs / 4));
    }

    private static long runsOf(int round, long runs) {
        return 2 * round < REACHES.length ? few(runs) : runs;
    }

    /** The search's own error is then small beside that of the confirmation. */
    static long many(long runs) {
        return 4 * runs;
    }

    double[] today() {
        return today.clone();
    }

    double[] find() {
        double[] sampled = bestSample();
        double[] place = sampled;
        Slopes slopes = new Slopes(new double[place.length][wanted.length]);
        for (int round = 0; round < REACHES.length; round++) {
            long games = runsOf(round, runs);
            slopes = slopes(place, Math.max(0.08, REACHES[round] / 2), games);
            place = step(slopes, place, misses(place, games), today, REACHES[round]);
        }
        // Slopes mislead where a figure has a peak or a cliff.
        boolean astray = Slopes.cost(misses(sampled, runs), sampled, today)
                < Slopes.cost(misses(place, runs), place, today) / 4 - 1;
        return corrected(astray ? slopes(sampled, 0.08, runs) : slopes, astray ? sampled : place);
    }

    private double[] bestSample() {
        List<double[]> places = new ArrayList<>(List.of(today));
        SobolSequenceGenerator spread = new SobolSequenceGenerator(today.length);
        Stream.generate(spread::nextVector)
                .limit(samples(today.length))
                .map(this::snapped)
                .forEach(places::add);
        List<double[]> figures =
                places.stream().map(place -> player.figures(place, few(runs))).toList();
        Arrays.setAll(units, target -> {
            double furthest = figures.stream()
                    .mapToDouble(each -> Math.abs(each[target] - wanted[target]))
                    .filter(Double::isFinite)
                    .max()
                    .orElse(0);
            return Math.max(wanted[target] != 0 ? Math.abs(wanted[target]) : furthest / 10, 1e-9) / 100;
        });
        return Collections.min(
                places, Comparator.comparingDouble(place -> Slopes.cost(misses(place, few(runs)), place, today)));
    }

    private double[] misses(double[] place, long games) {
        double[] figures = player.figures(place, games);
        return IntStream.range(0, wanted.length)
                .mapToDouble(i -> (figures[i] - wanted[i]) / units[i])
                .toArray();
    }

    private Slopes slopes(double[] place, double width, long games) {
        double[][] slopes = new double[place.length][wanted.length];
        for (int knob = 0; knob < place.length; knob++) {
            double[] below = moved(place, knob, -Math.max(width, grain(knob)));
            double[] above = moved(place, knob, Math.max(width, grain(knob)));
            double[] low = misses(below, games);
            double[] high = misses(above, games);
            for (int target = 0; target < wanted.length; target++) {
                double slope = (high[target] - low[target]) / (above[knob] - below[knob]);
                slopes[knob][target] = Double.isFinite(slope) ? slope : 0;
            }
        }
        return new Slopes(slopes);
    }

    /** The least step of a knob. */
    private double grain(int knob) {
        return axes.get(knob).whole() ? 1 / axes.get(knob).span() : 0;
    }

    private double[] moved(double[] place, int knob, double by) {
        double[] moved = place.clone();
        moved[knob] += by;
        return snapped(moved);
    }

    private double[] snapped(double[] place) {
        return IntStream.range(0, place.length)
                .mapToDouble(i -> axes.get(i).placeOf(axes.get(i).at(place[i])))
                .toArray();
    }

    /** Rounds the coarsest knob first, so that the finer ones can make up for that. */
    private double[] step(Slopes slopes, double[] from, double[] misses, double[] anchor, double reach) {
        double[] reaches = IntStream.range(0, from.length)
                .mapToDouble(knob -> Math.max(reach, grain(knob)))
                .toArray();
        double[] place = from.clone();
        for (int knob : IntStream.range(0, from.length)
                .boxed()
                .sorted(Comparator.comparingDouble(each -> -grain(each)))
                .toList()) {
            place[knob] = snapped(slopes.best(place, slopes.after(misses, from, place), anchor, reaches))[knob];
            reaches[knob] = 0;
        }
        return place;
    }

    /** Makes the least moves that close what is left, and keeps each that does. */
    private double[] corrected(Slopes slopes, double[] start) {
        double[] place = start;
        double[] misses = misses(place, many(runs));
        double reach = 0.1;
        for (int tried = 0; tried < CORRECTIONS && Slopes.cost(misses, place, place) > 0.1; tried++) {
            double[] next = step(slopes, place, misses, place, reach);
            double[] there = misses(next, many(runs));
            if (Slopes.cost(there, next, next) < Slopes.cost(misses, place, place)) {
                place = next;
                misses = there;
            } else {
                double[] stayed = place;
                reach = IntStream.range(0, next.length)
                                .mapToDouble(i -> Math.abs(next[i] - stayed[i]))
                                .max()
                                .orElse(0)
                        / 2;
            }
        }
        return place;
    }
}
