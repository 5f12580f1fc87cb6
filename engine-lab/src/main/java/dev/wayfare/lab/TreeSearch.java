package dev.wayfare.lab;

import dev.wayfare.api.Game;
import dev.wayfare.api.RandomStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One decision of the {@link Planner}. In each round, every move still in the running gets a playout on the same seed.
 * The worse half is dropped at even stages of the budget (sequential halving), and each move has a tree of its own.
 */
final class TreeSearch {
    /** The share of the budget that is spent before a search may end early. */
    private static final double LEAST_EFFORT = 0.1;

    /** The share of the budget that may go on repeating the rolls of the moves themselves, which cost one step each. */
    private static final double ROLLING = 0.05;

    private static final int MOST_ROLLS = 200;
    private static final int MANY = 10;

    private final Simulator simulator;
    private final RandomStream random;
    private final List<Contender> contenders = new ArrayList<>();
    private final Move fallback;

    private long rounds;

    /** Whether chance has had a part in any playout. */
    private boolean noisy;

    /** The moves come in a random order, which breaks ties. */
    TreeSearch(Simulator simulator, List<Move> moves, RandomStream random) {
        this.simulator = simulator;
        this.random = random;
        moves.forEach(move -> contenders.add(new Contender(move)));
        if (moves.size() > MANY) {
            order();
        }
        fallback = contenders.get(0).move;
    }

    /** The budget may not give each of many moves a playout, so those that do most at once come first. */
    private void order() {
        long seed = simulator.seed(random);
        Map<Contender, Double> scores = new HashMap<>();
        for (Contender one : contenders.subList(0, (int) Math.min(contenders.size(), simulator.budget / 2))) {
            Game fork = simulator.game.fork(seed);
            if (one.waits() || simulator.step(fork, one.move)) {
                scores.put(one, one.waits() ? Double.POSITIVE_INFINITY : simulator.score(fork));
            }
        }
        contenders.sort(Comparator.comparingDouble(one -> -scores.getOrDefault(one, Double.NEGATIVE_INFINITY)));
    }

    Move best() {
        int all = contenders.size();
        int stages = Integer.SIZE - Integer.numberOfLeadingZeros(all - 1);
        int stage = 0;
        long nextCheck = 1;
        long costOfOne = 0;
        while (contenders.size() > 1
                && contenders.stream().anyMatch(one -> one.certain == null)
                && costOfOne * contenders.size() <= simulator.budget - simulator.spent()) {
            long before = simulator.spent();
            int played = contenders.size();
            if (!playRound() || contenders.size() < 2) {
                break;
            }
            costOfOne = (simulator.spent() - before) / played;
            double effort = (double) simulator.spent() / (double) simulator.budget;
            if ((int) (effort * stages) > stage) {
                stage = (int) (effort * stages);
                keep(Math.max(2, ((all - 1) >> stage) + 1));
            }
            // Ranking walks the whole tree, so in a long search it is done ever more rarely.
            if (noisy && effort >= LEAST_EFFORT && rounds >= nextCheck) {
                nextCheck = rounds + rounds / 8 + 1;
                if (rank().settled()) {
                    break;
                }
            }
        }
        if (contenders.size() > 1) {
            rank();
        }
        return contenders.isEmpty() ? fallback : contenders.get(0).move;
    }

    /** Drops all but the best moves, and waiting, which the others have to beat. */
    private void keep(int best) {
        if (best < contenders.size()) {
            rank();
            contenders.subList(best, contenders.size()).removeIf(one -> !one.waits());
        }
    }

    private Ranking rank() {
        return new Ranking(contenders, noisy);
    }

    /** Returns whether the budget lasted. A round that it cuts short counts only if it is the first. */
    private boolean playRound() {
        long seed = simulator.seed(random);
        double spread = Ranking.spread(contenders);
        List<Contender> played = new ArrayList<>();
        List<Playout> playouts = new ArrayList<>();
        for (Contender one : contenders) {
            Playout playout = one.certain != null ? one.certain : new Playout(simulator, seed, spread);
            boolean done = one.certain != null || playout.play(one.move, one.branch);
            if (simulator.overdrawn()) {
                if (rounds > 0) {
                    return false;
                }
                break;
            } else if (done) {
                played.add(one);
                playouts.add(playout);
            }
        }
        contenders.clear();
        contenders.addAll(played);
        record(playouts);
        if (rounds++ == 0) {
            roll(playouts);
        }
        return !simulator.overdrawn();
    }

    private void record(List<Playout> playouts) {
        noisy = noisy || playouts.stream().anyMatch(Playout::rolled);
        // What the round's seed did for all moves alike is taken off, so that the tree can compare different rounds.
        double luck = 0;
        for (int i = 0; i < playouts.size() && noisy && rounds > 0; i++) {
            luck += (playouts.get(i).score() - contenders.get(i).branch.mean()) / playouts.size();
        }
        for (int i = 0; i < playouts.size(); i++) {
            double score = playouts.get(i).score() - luck;
            playouts.get(i).path.forEach(branch -> branch.add(score));
            contenders.get(i).add(playouts.get(i));
        }
    }

    /** Makes each move that is itself a risk many more times, to learn its odds better than a few playouts could. */
    private void roll(List<Playout> playouts) {
        List<Contender> risks = new ArrayList<>();
        for (int i = 0; i < playouts.size(); i++) {
            if (playouts.get(i).risky()) {
                risks.add(contenders.get(i));
            }
        }
        double rolls = risks.isEmpty() ? 0 : Math.min(MOST_ROLLS, (double) simulator.budget * ROLLING / risks.size());
        for (int i = 1; i <= rolls; i++) {
            long seed = simulator.seed(random);
            for (Contender one : risks) {
                Game fork = simulator.game.fork(seed);
                if (simulator.step(fork, one.move)) {
                    one.sample(simulator.score(fork));
                }
            }
        }
    }
}
