package dev.wayfare.lab;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import org.jspecify.annotations.Nullable;

/** The time of day for a game that a bot plays. It depends only on the game, so a bot plays on from a save alike. */
final class SimulatedClock {
    /** The start of 2030, in UTC. The seed adds an hour of the day. */
    private static final long START = 1_893_456_000L;

    /** Seeds that are equal modulo this start at the same hour. */
    static final int HOURS = 24;

    private static final int SECONDS_AN_INPUT = 10;
    private static final int TICKS_A_READING = 100;

    private SimulatedClock() {}

    /** A reading, if one is due: before each action of an idle game, and now and then in a running one. */
    static @Nullable Input reading(Game game) {
        boolean due = game.status() == Game.Status.IDLE
                ? game.inputs() % 2 == 0
                : game.status() == Game.Status.RUNNING
                        && game.inputs() * TICKS_A_READING <= game.view().ticks();
        return due
                ? new Input.Clock(START + game.seed() % HOURS * 3600 + game.inputs() * SECONDS_AN_INPUT, 0, 1)
                : null;
    }
}
