package dev.wayfare.lab;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.RandomStream;
import java.util.Optional;

/**
 * A bot that also takes actions while the game runs, and prefers what it has not yet tried.
 *
 * <p>Like any bot it keeps nothing. What it has tried is held by {@link Autoplay#play}, for that one call, and is in no
 * save: a game that is played on from a save is repeatable, but is explored afresh. Asked for a single decision, by
 * {@link #decide} or {@link Autoplay#next}, it has no such memory and prefers nothing.
 */
public final class Explorer implements Bot {
    /** One serves any number of games at once. */
    public Explorer() {}

    @Override
    public String name() {
        return "explorer";
    }

    @Override
    public Optional<Input> decide(Game game, RandomStream random) {
        return new Exploration(false).decide(game, random);
    }

    /** This bot with a memory, for a single game. */
    Bot forOneGame() {
        return new Exploration(true);
    }
}
