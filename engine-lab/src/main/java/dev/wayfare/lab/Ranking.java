package dev.wayfare.lab;

import java.util.Comparator;
import java.util.List;

/**
 * Puts the moves of a search in order, the best first. A small budget buys few playouts, and their far ends are mostly
 * luck. So the moves are compared on each leg of the way, and a difference counts as far as it stands out from that
 * leg's noise (shrinkage, as in empirical Bayes). With more playouts, every real difference comes to count in full.
 */
final class Ranking {
    /** The share of a difference that counts however noisy it is. */
    private static final double LEAST_TRUST = 0.1;

    /** How many times its expected noise is taken off the variance between moves. */
    private static final double CAUTION = 1.5;

    /** By how many standard errors a move must be ahead to end the search early. */
    private static final double CLEAR = 2;

    /** By how many an action that gains nothing at once must beat waiting. Otherwise it would change its mind at every look. */
    private static final double WORTH_ACTING = 2;

    /** Of moves that are worth the same it takes the sooner gain, and then the shorter way, or it would put things off for ever. */
    private static final Comparator<Contender> BEST_FIRST = Comparator.<Contender, Boolean>comparing(one -> one.dawdles)
            .thenComparingDouble(one -> -one.worth)
            .thenComparingDouble(one -> -one.atOnce)
            .thenComparingInt(one -> one.waits() ? 0 : 1)
            .thenComparingLong(one -> one.inputs);

    private final List<Contender> contenders;
    private final int rounds;

    /** The variance of one move's worth. */
    private double doubt;

    /** Sorts two or more contenders, which have all played the same rounds. {@code noisy} is whether chance had a part. */
    Ranking(List<Contender> contenders, boolean noisy) {
        this.contenders = contenders;
        rounds = contenders.get(0).gains.size();
        double spread = spread(contenders);
        if (noisy) {
            contenders.forEach(one -> one.worth = one.atOnce);
            double trust = 1;
            for (int leg = 0; leg < Playout.LEGS; leg++) {
                trust = Math.min(trust, addLeg(leg));
            }
            for (Contender one : contenders) {
                one.worth += trust * (one.branch.worth(spread) - one.branch.mean());
            }
            contenders.stream().filter(Contender::waits).forEach(this::favour);
        } else {
            // With no chance there is no doubt, and a difference that is only rounding must count as a tie.
            contenders.forEach(one -> one.worth = (float) one.branch.worth(0));
        }
        contenders.sort(BEST_FIRST);
    }

    static double spread(List<Contender> contenders) {
        return Branch.spread(contenders.stream().map(one -> one.branch).toList());
    }

    /**
     * Whether the search may end: the winner is clear, or is also the move that does most at once, or is to wait, which can
     * be thought over again. That leaves the budget to the decisions that only a look ahead can make.
     */
    boolean settled() {
        Contender first = contenders.get(0);
        boolean obvious = contenders.stream().skip(1).allMatch(one -> one.atOnce < first.atOnce);
        return first.waits()
                || obvious
                || (rounds > 2 && contenders.get(0).worth - contenders.get(1).worth >= CLEAR * error());
    }

    /** Adds to each move what it gains on one leg over the others, and returns the share of that which counted. */
    private double addLeg(int leg) {
        int moves = contenders.size();
        double[][] edges = new double[moves][rounds];
        double[] means = new double[moves];
        for (int round = 0; round < rounds; round++) {
            double first = contenders.get(0).gains.get(round)[leg];
            double usual = 0;
            for (Contender one : contenders) {
                usual += (one.gains.get(round)[leg] - first) / moves;
            }
            for (int i = 0; i < moves; i++) {
                edges[i][round] = contenders.get(i).gains.get(round)[leg] - first - usual;
                means[i] += edges[i][round] / rounds;
            }
        }
        double between = 0;
        double within = 0;
        for (int i = 0; i < moves; i++) {
            between += means[i] * means[i] / (moves - 1);
            for (double edge : edges[i]) {
                within += (edge - means[i]) * (edge - means[i]);
            }
        }
        double noise = rounds < 2 ? 0 : within / (moves - 1) / (rounds - 1) / rounds;
        double trust = noise == 0 ? 1 : Math.max(LEAST_TRUST, 1 - CAUTION * noise / between);
        for (int i = 0; i < moves; i++) {
            contenders.get(i).worth += trust * means[i];
        }
        doubt += trust * noise;
        return trust;
    }

    private void favour(Contender waiting) {
        double margin = rounds < 2 ? 0 : WORTH_ACTING * error() * rounds / (rounds - 1);
        for (Contender one : contenders) {
            one.worth -= one.waits() || one.atOnce > waiting.atOnce ? 0 : margin;
        }
    }

    /** The standard error of the difference between two moves. */
    private double error() {
        return StrictMath.sqrt(2 * doubt);
    }
}
