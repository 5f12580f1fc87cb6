package dev.wayfare.lab;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One fork played to the {@link Planner}'s horizon: by the tree where that knows the way, and greedily elsewhere. */
final class Playout {
    /** Its legs end with the present tick, and at a quarter, a half and all of the way to the horizon. */
    static final int LEGS = 4;

    /** How many moves deep the tree grows. */
    private static final int DEPTH = 16;

    /** How many moves a greedy decision compares. */
    private static final int COMPARED = 12;

    /** How many actions it takes at one tick of a running game. */
    private static final int ACTIONS_A_TICK = 4;

    /** After so many moves at one tick, an idle game is scored and dialogs are answered at random. */
    private static final int PATIENCE = 24;

    /** A fork that goes round in dialogs is scored where it stands after so many moves at one tick. */
    private static final int MOST_MOVES = 200;

    /** The branches that it has passed through. */
    final List<Branch> path = new ArrayList<>();

    private final Simulator simulator;
    private final Game fork;
    private final double spread;

    /** Where each move of the present tick was made. */
    private final List<String> places = new ArrayList<>();

    /** The goal where each leg began. */
    private final double[] marks = new double[LEGS];

    private int legs;
    private boolean risky;
    private boolean decided;

    /** Null until a move that opened a page in an idle game has led back to idling. Then whether the goal is as it was. */
    private @Nullable Boolean roundTrip;

    Playout(Simulator simulator, long seed, double spread) {
        this.simulator = simulator;
        this.spread = spread;
        fork = simulator.game.fork(seed);
    }

    /** Makes the first move and plays on. Returns whether that move was done. */
    boolean play(Move first, Branch branch) {
        path.add(branch);
        boolean waits = first.input() == null;
        if (!waits && !make(first)) {
            return false;
        }
        marks[legs++] = score();
        risky = rolled();
        if (waits && !make(first)) {
            return false;
        }
        boolean clocked = fork.engine().followsClock();
        boolean done = true;
        while (done && goesOn()) {
            Input reading = clocked ? SimulatedClock.reading(fork) : null;
            done = reading != null ? simulator.step(fork, new Move(reading, reading)) : advance();
        }
        return true;
    }

    double score() {
        return simulator.score(fork);
    }

    /** The goal straight after the first move, with no time passed. */
    double atOnce() {
        return marks[0];
    }

    /** Whether the first move itself drew a random number. */
    boolean risky() {
        return risky;
    }

    /** Whether the first move only opened pages that came to nothing. */
    boolean dawdled() {
        return Boolean.TRUE.equals(roundTrip);
    }

    /** What the goal gained on each leg. */
    double[] gains() {
        double[] gains = new double[LEGS];
        for (int leg = 0; leg < legs; leg++) {
            gains[leg] = (leg + 1 < legs ? marks[leg + 1] : score()) - marks[leg];
        }
        return gains;
    }

    long inputs() {
        return fork.inputs() - simulator.game.inputs();
    }

    boolean rolled() {
        return simulator.rolled(fork);
    }

    /** Whether every playout of the first move would go the same way. */
    boolean certain() {
        return !decided && !rolled();
    }

    private boolean goesOn() {
        return switch (fork.status()) {
            case RUNNING -> fork.view().ticks() < simulator.horizon;
            case WAITING -> places.size() < MOST_MOVES;
            case IDLE -> places.size() < PATIENCE;
            case OVER, FAULTED -> false;
        };
    }

    private boolean advance() {
        if (fork.status() == Game.Status.RUNNING
                && (fork.view().ticks() % simulator.every != 0 || places.size() >= ACTIONS_A_TICK)) {
            return make(Move.WAIT);
        }
        if (roundTrip == null && fork.status() == Game.Status.IDLE) {
            roundTrip = places.size() > 1
                    && !places.get(1).equals(places.get(0))
                    && simulator.game.status() == Game.Status.IDLE
                    && fork.view().ticks() == simulator.game.view().ticks()
                    && score() == simulator.score(simulator.game);
        }
        String place = place(fork);
        // Playouts of one seed that reach the same place at the same tick decide alike, so that luck cancels out.
        RandomStream random = RandomStream.of(fork.seed() + fork.view().ticks(), place);
        random.seek((long) Collections.frequency(places, place) << Integer.SIZE);
        List<Move> moves = Moves.of(fork, COMPARED, random);
        if (moves.size() < 2) {
            return !moves.isEmpty() && make(moves.get(0));
        }
        decided = true;
        if (places.size() >= PATIENCE) {
            return make(random.pick(moves));
        } else if (path.size() > DEPTH) {
            return make(greedy(moves, place, random));
        }
        Branch last = path.get(path.size() - 1);
        Move move = greedy(last.candidates(place, moves, spread), place, random);
        path.add(last.then(place, move));
        return make(move);
    }

    /** The move that does most for the goal at once. It is tried on other rolls than those that it will get. */
    private Move greedy(List<Move> moves, String place, RandomStream random) {
        if (moves.size() == 1) {
            return moves.get(0);
        }
        // At the tick of the real decision it moves on if it can, or it would sell again what was just bought.
        boolean leaving = fork.view().ticks() == simulator.game.view().ticks();
        long seed = simulator.seed(random);
        boolean waits = moves.get(0).input() == null;
        if (waits && leaving) {
            return Move.WAIT;
        }
        Move best = moves.get(0);
        double top = waits ? score() : Double.NEGATIVE_INFINITY;
        boolean bestLeaves = false;
        Set<String> probed = new HashSet<>();
        for (Move move : Moves.sample(moves.subList(waits ? 1 : 0, moves.size()), COMPARED, random)) {
            // The offers of a running game come round again and again, so one set of arguments will do each time.
            if (waits && move.input() instanceof Input.Act act && !probed.add(act.action())) {
                continue;
            }
            Game probe = fork.fork(seed);
            if (simulator.step(probe, move)) {
                double score = simulator.score(probe);
                boolean leaves = leaving && !place.equals(place(probe)) && !places.contains(place(probe));
                if (leaves == bestLeaves ? score > top : leaves) {
                    best = move;
                    top = score;
                    bestLeaves = leaves;
                }
            }
        }
        return best;
    }

    private boolean make(Move move) {
        if (move.input() == null) {
            places.clear();
            long now = simulator.game.view().ticks();
            while (legs < LEGS && (fork.view().ticks() - now) * LEGS >= (simulator.horizon - now) * (legs - 1)) {
                marks[legs++] = score();
            }
        } else {
            places.add(place(fork));
        }
        return simulator.step(fork, move);
    }

    private static String place(Game game) {
        return game.prompt().map(Prompt::page).orElseGet(() -> "(" + game.status() + ")");
    }
}
