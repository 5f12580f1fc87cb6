package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.WorldView;
import java.util.function.ToDoubleFunction;

/** Forks, steps and scores games for one decision of the {@link Planner}, and holds it to its budget. */
final class Simulator {
    /** The real game, which is never stepped. */
    final Game game;

    /** The tick at which a fork is scored. */
    final long horizon;

    /** How many ticks apart the actions of a running game are considered. */
    final int every;

    final long budget;

    private final ToDoubleFunction<WorldView> goal;
    private long spent;
    private boolean overdrawn;

    Simulator(Game game, ToDoubleFunction<WorldView> goal, long horizon, int every, long budget) {
        this.game = game;
        this.goal = goal;
        this.horizon = horizon;
        this.every = every;
        this.budget = budget;
    }

    /** A seed for a fork. It is never the real one, but gives the simulated clock the same hour. */
    long seed(RandomStream random) {
        long days = Engine.SEEDS / SimulatedClock.HOURS - 1;
        long day = (long) (random.uniform() * days);
        long seed = day * SimulatedClock.HOURS + game.seed() % SimulatedClock.HOURS;
        return seed == game.seed() ? seed(random) : seed;
    }

    /** Makes a move on a fork if the budget allows, and returns whether it was done. */
    boolean step(Game fork, Move move) {
        if (spent == budget) {
            overdrawn = true;
            return false;
        }
        spent++;
        return move.make(fork);
    }

    double score(Game fork) {
        return goal.applyAsDouble(fork.view());
    }

    /** Whether a fork has drawn a random number since it left the real game. */
    boolean rolled(Game fork) {
        return game.engine().inspector().draws(fork)
                != game.engine().inspector().draws(game);
    }

    long spent() {
        return spent;
    }

    /** Whether a step has been denied for want of budget. */
    boolean overdrawn() {
        return overdrawn;
    }
}
