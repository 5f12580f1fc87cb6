package dev.wayfare.lab;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move of the real game, and how it has done in a {@link TreeSearch}. */
final class Contender {
    final Move move;
    final Branch branch = new Branch();

    /** For each round, what the goal gained on each leg of the playout. */
    final List<double[]> gains = new ArrayList<>();

    /** The mean of the goal straight after the move. */
    double atOnce;

    /** The inputs of all its playouts. */
    long inputs;

    /** What the latest {@link Ranking} made of it. */
    double worth;

    /** Its one playout, if there can be no other. */
    @Nullable
    Playout certain;

    /** Whether it has come to nothing in every playout. It would be as good as the best move, since it leaves that open. */
    boolean dawdles = true;

    private long samples;

    Contender(Move move) {
        this.move = move;
    }

    boolean waits() {
        return move.input() == null;
    }

    void sample(double goal) {
        atOnce += (goal - atOnce) / (double) ++samples;
    }

    void add(Playout playout) {
        sample(playout.atOnce());
        gains.add(playout.gains());
        inputs += playout.inputs();
        dawdles &= playout.dawdled();
        certain = playout.certain() ? playout : null;
    }
}
