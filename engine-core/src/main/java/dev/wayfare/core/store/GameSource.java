package dev.wayfare.core.store;

import dev.wayfare.api.Profile;
import dev.wayfare.api.Session;
import dev.wayfare.core.game.LiveGame;
import dev.wayfare.core.game.LoadedEngine;
import java.util.Optional;

/** Where sessions get their engines and games from. An author's are not a player's. */
public interface GameSource {
    /** A player's. */
    GameSource PLAIN = new GameSource() {};

    /** The engine to play on, in place of the one that was asked for. */
    default LoadedEngine engine(LoadedEngine asked) {
        return asked;
    }

    default LiveGame start(LoadedEngine engine, long seed, Profile profile) {
        return engine.newGame(seed, profile);
    }

    /** Called once for each session, when it has its game. */
    default Optional<Session.Console> console(AutosavedSession session) {
        return Optional.empty();
    }
}
