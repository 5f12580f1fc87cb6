package dev.wayfare.lab;

import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a bot can do next.
 *
 * @param key equal for the same move in another fork, where a prompt may have another number
 * @param input null to let a tick pass
 */
record Move(Object key, @Nullable Input input) {
    static final Move WAIT = new Move("(wait)", null);

    static Move of(Input.Answer answer) {
        return new Move(answer.choice(), answer);
    }

    static Move of(Input.Act act) {
        return new Move(act, act);
    }

    /** Makes the move, and returns whether it was done. */
    boolean make(Game game) {
        return (input == null ? game.tick() : game.send(input)).done();
    }
}
