package dev.wayfare.plugins.web;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import java.util.Optional;
import java.util.function.Function;

/** Lets the setting's bot step a game that has no pace, slowly enough for a person to read along. */
final class Autopilot {
    enum Mode {
        OFF,
        /** Time passes by itself, and the player makes the choices. */
        TICKS,
        ALL
    }

    private static final double TICK_SECONDS = 0.25;
    private static final double CHOICE_SECONDS = 2;

    Mode mode = Mode.OFF;

    private final Function<Game, Optional<Input>> bot;
    private double waited;
    private long steps;

    Autopilot(Function<Game, Optional<Input>> bot) {
        this.bot = bot;
    }

    /** Lets some time pass, and takes a step if one is due. */
    void after(double seconds, Table table) {
        Game game = table.game();
        long now = table.steps();
        waited = now == steps ? waited + seconds : 0;
        steps = now;
        boolean running = game.status() == Game.Status.RUNNING;
        if (mode == Mode.OFF || (!running && mode != Mode.ALL) || waited < (running ? TICK_SECONDS : CHOICE_SECONDS)) {
            return;
        }
        waited = 0;
        Optional<Input> input = mode == Mode.ALL ? bot.apply(game) : Optional.empty();
        if (input.isPresent() || running) {
            table.step(input.orElse(null));
        }
    }
}
