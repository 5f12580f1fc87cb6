package dev.wayfare.api;

import java.util.Optional;
import org.pf4j.ExtensionPoint;

/**
 * A player in code. One instance plays many games at once, so it keeps no state. It is asked before each step, and is
 * no part of a save. An input that is refused changes nothing.
 */
public interface Bot extends ExtensionPoint {
    /** What the host picks it by, such as {@code random}. */
    String name();

    /**
     * Picks the next input, or none to let a tick pass. It must not step {@code game}, though it may step forks.
     *
     * @param random depends only on the game's seed and its count of inputs, so a bot plays on from a save as it
     *     would have
     */
    Optional<Input> decide(Game game, RandomStream random);
}
