package dev.wayfare.lab;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A move in the {@link Planner}'s tree, with the scores of the playouts that made it. It stands for a sequence of moves
 * and not for a state, since each playout has other rolls.
 */
final class Branch {
    /** How many standard errors a later move must be ahead by before an earlier one is credited with it. */
    private static final double DOUBT = 1;

    /** The weight of the bonus that UCB1 gives to a move that has had few playouts. */
    private static final double CURIOSITY = 1;

    /** A decision takes up one more of its moves each time that it has been reached this often. */
    private static final int VISITS_A_MOVE = 4;

    /** The moves that have been made next, by the page or status that they were made at, and then by key. */
    private final Map<String, Map<Object, Branch>> next = new LinkedHashMap<>();

    private long visits;
    private double mean;
    private double squares;

    void add(double score) {
        double before = score - mean;
        mean += before / (double) ++visits;
        squares += before * (score - mean);
    }

    double mean() {
        return mean;
    }

    /** The pooled standard deviation of the scores of some branches. */
    static double spread(List<Branch> branches) {
        double squares = 0;
        long freedom = 0;
        for (Branch branch : branches) {
            squares += branch.squares;
            freedom += Math.max(0, branch.visits - 1);
        }
        return freedom == 0 ? 0 : StrictMath.sqrt(squares / (double) freedom);
    }

    /** The branch of a move that follows this one. */
    Branch then(String place, Move move) {
        return next.computeIfAbsent(place, first -> new LinkedHashMap<>())
                .computeIfAbsent(move.key(), first -> new Branch());
    }

    /** The moves to pick from next: those not yet tried if the decision is due to widen, or else the one that UCB1 picks. */
    List<Move> candidates(String place, List<Move> moves, double spread) {
        Map<Object, Branch> known = next.getOrDefault(place, Map.of());
        long reached =
                known.values().stream().mapToLong(branch -> branch.visits).sum();
        List<Move> untried = new ArrayList<>();
        Move best = moves.get(0);
        double top = Double.NEGATIVE_INFINITY;
        long fewest = Long.MAX_VALUE;
        for (Move move : moves) {
            Branch branch = known.get(move.key());
            if (branch == null || branch.visits == 0) {
                untried.add(move);
                continue;
            }
            // The spread says nothing of a prize that no playout has found, so even a poor move is owed some visits.
            long owed = branch.visits + 1;
            boolean neglected = owed * owed <= reached && 2 * branch.visits * moves.size() <= reached;
            double bound = neglected
                    ? Double.POSITIVE_INFINITY
                    : branch.mean
                            + CURIOSITY
                                    * spread
                                    * StrictMath.sqrt(StrictMath.log((double) reached) / (double) branch.visits);
            if (bound > top || (bound == top && branch.visits < fewest)) {
                best = move;
                top = bound;
                fewest = branch.visits;
            }
        }
        int tried = moves.size() - untried.size();
        return !untried.isEmpty() && tried <= reached / VISITS_A_MOVE ? untried : List.of(best);
    }

    /**
     * What the move is worth if it is followed up well. The mean alone would charge it for every bad sequel that the
     * search has tried, and the best sequel alone would credit it with luck.
     */
    double worth(double spread) {
        double worth = mean;
        for (Map<Object, Branch> decision : next.values()) {
            double reached = 0;
            double usual = 0;
            double best = Double.NEGATIVE_INFINITY;
            for (Branch branch : decision.values()) {
                if (branch.visits > 0) {
                    double weight = (double) branch.visits;
                    reached += weight;
                    usual += (branch.mean - usual) * weight / reached;
                    double doubt = decision.size() == 1 ? 0 : DOUBT * spread / StrictMath.sqrt(weight);
                    best = Math.max(best, branch.worth(spread) - doubt);
                }
            }
            worth += best > usual ? (best - usual) * reached / (double) visits : 0;
        }
        return worth;
    }
}
