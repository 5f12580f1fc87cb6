package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.RandomStream;

/** What a bot needs in order to act while time runs. It depends only on the game, so it holds across a save. */
final class Pace {
    private Pace() {}

    /** Numbers for this tick alone. Those that a bot is given stay the same from one input to the next. */
    static RandomStream atThisTick(Game game, RandomStream random) {
        return RandomStream.of(
                (long) (random.uniform() * Engine.SEEDS) + game.view().ticks(), "(tick)");
    }

    /** Once a game has had more inputs than ticks, each further action needs a won toss, so time always moves on. */
    static boolean allowsAction(Game game, RandomStream random) {
        return game.inputs() <= game.view().ticks() || random.chance(0.5);
    }
}
