package dev.wayfare.gdx;

import dev.wayfare.api.Event;
import dev.wayfare.api.Game;

/** A feat that the host looks for in a game's events and values. The game knows nothing of it. */
enum Achievement {
    WELL_FED("Well fed", "Reach a town with five days of food left.", "arrive", "food_days", 5),
    OLD_HAND("Old hand", "Keep the caravan going for twenty days.", "day", "day", 20);

    final String title;
    final String goal;
    private final String on;
    private final String value;
    private final double least;

    Achievement(String title, String goal, String on, String value, double least) {
        this.title = title;
        this.goal = goal;
        this.on = on;
        this.value = value;
        this.least = least;
    }

    boolean isEarnedBy(Event event, Game game) {
        return event.id().equals(on) && game.value(value).total() >= least;
    }
}
