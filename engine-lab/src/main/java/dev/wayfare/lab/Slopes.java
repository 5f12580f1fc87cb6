package dev.wayfare.lab;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.analysis.MultivariateFunction;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;

/** How each target's miss changes with each knob, near some place. Playing is noisy and dear, so the optimiser works on this. */
final class Slopes {
    private static final int EVALUATIONS = 20_000;

    /** By knob, and then by target. */
    private final double[][] slopes;

    Slopes(double[][] slopes) {
        this.slopes = slopes;
    }

    /** The sum of the squares of a place's misses and of its distance from an anchor. */
    static double cost(double[] misses, double[] place, double[] anchor) {
        double cost = 0;
        for (double miss : misses) {
            cost += miss * miss;
        }
        for (int i = 0; i < place.length; i++) {
            cost += (place[i] - anchor[i]) * (place[i] - anchor[i]);
        }
        return Double.isNaN(cost) ? Double.POSITIVE_INFINITY : cost;
    }

    /** The place of the least cost, no further from {@code from} on each knob than its reach, which may be 0. */
    double[] best(double[] from, double[] misses, double[] anchor, double[] reach) {
        // BOBYQA needs two dimensions, and room in each, so it moves in a cube that is stretched over the reach.
        int size = Math.max(2, from.length);
        double[][] best = {from.clone()};
        double[] least = {Double.POSITIVE_INFINITY};
        MultivariateFunction cost = cube -> {
            double[] place = new double[from.length];
            Arrays.setAll(
                    place,
                    i -> Math.max(0, from[i] - reach[i]) * (1 - cube[i]) + Math.min(1, from[i] + reach[i]) * cube[i]);
            double value = cost(after(misses, from, place), place, anchor);
            if (value < least[0]) {
                least[0] = value;
                best[0] = place;
            }
            return value;
        };
        try {
            new BOBYQAOptimizer((size + 1) * (size + 2) / 2, 0.25, 1e-7)
                    .optimize(
                            new ObjectiveFunction(cost),
                            GoalType.MINIMIZE,
                            new MaxEval(EVALUATIONS),
                            new InitialGuess(filled(size, 0.5)),
                            new SimpleBounds(filled(size, 0), filled(size, 1)));
        } catch (MathIllegalStateException stalled) {
            // On a flat stretch it cannot go on, and the best that it has seen is as good as any.
        }
        return best[0];
    }

    /** The misses at one place, given those at another. */
    double[] after(double[] misses, double[] from, double[] to) {
        double[] after = misses.clone();
        for (int knob = 0; knob < from.length; knob++) {
            for (int target = 0; target < after.length; target++) {
                after[target] += slopes[knob][target] * (to[knob] - from[knob]);
            }
        }
        return after;
    }

    static double[] filled(int size, double number) {
        return DoubleStream.generate(() -> number).limit(size).toArray();
    }
}
