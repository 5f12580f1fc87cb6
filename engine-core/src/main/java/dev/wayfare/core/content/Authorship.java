package dev.wayfare.core.content;

import dev.wayfare.api.Author;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.World;
import java.util.function.Supplier;

/** An {@link Author} component. */
record Authorship(Spot spot, int mod) implements Author {
    @Override
    public <T> T acting(WorldState state, Supplier<T> work) {
        World world = (World) state;
        int caller = world.mod;
        world.mod = mod;
        T result = work.get();
        world.mod = caller;
        return result;
    }

    @Override
    public RuntimeException fault(String message) {
        return spot.mistake(message);
    }
}
