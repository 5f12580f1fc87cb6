package dev.wayfare.core.world;

import dev.wayfare.api.GamePlugin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls each plugin's {@code update}. The first eight have a call of their own instead of sharing one in a loop: the JIT
 * keeps a record of classes for each call, and can only call directly, or inline, where it has seen just one or two.
 */
final class Updaters {
    /** A plugin, and those after it. */
    private record Turn(
            int mod, GamePlugin plugin, @Nullable Turn next) {}

    private @Nullable Turn first;

    Updaters(List<Rulebook.Owned<GamePlugin>> updaters) {
        for (int i = updaters.size() - 1; i >= 0; i--) {
            first = new Turn(updaters.get(i).mod(), updaters.get(i).code(), first);
        }
    }

    void update(World world) {
        Turn turn = first;
        if (turn == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        if ((turn = turn.next) == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        if ((turn = turn.next) == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        if ((turn = turn.next) == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        if ((turn = turn.next) == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        if ((turn = turn.next) == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        if ((turn = turn.next) == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        if ((turn = turn.next) == null || !world.takeTurn(turn.mod)) return;
        turn.plugin.update(world);
        while ((turn = turn.next) != null && world.takeTurn(turn.mod)) {
            turn.plugin.update(world);
        }
    }
}
