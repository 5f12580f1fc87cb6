package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Profile;
import dev.wayfare.core.world.World;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of a save. A profile has the same shape, with only what is lasting. */
public record SaveFile(
        String setting,
        List<SavedMod> mods,
        Snapshot.State state,
        List<LogLine> log,
        @Nullable Dormant dormant) {

    /** The state of the mods that are absent. */
    record Dormant(
            List<SavedMod> mods, Data stats, Data slices, Map<String, Long> streams, List<Snapshot.Timer> timers) {
        static final Dormant NONE = new Dormant(List.of(), Data.EMPTY, Data.EMPTY, Map.of(), List.of());
    }

    public static SaveFile of(World world, List<SavedMod> mods) {
        return of(world, mods, Snapshot.of(world), world.logAfter(0));
    }

    /** Only what outlives a game. */
    public static SaveFile profileOf(World world, List<SavedMod> mods) {
        Profile lasting = Snapshot.profile(world);
        Snapshot.State state = new Snapshot.State(
                0, 0, 0, false, null, lasting.stats(), lasting.slices(), Map.of(), List.of(), List.of());
        return of(world, mods, state, List.of());
    }

    private static SaveFile of(World world, List<SavedMod> mods, Snapshot.State state, List<LogLine> log) {
        Dormant dormant = world.dormant.names().isEmpty() ? null : world.dormant.as(Dormant.class);
        return new SaveFile(world.rules.mods.get(world.rules.setting), mods, state, log, dormant);
    }

    public boolean isOver() {
        return state.ending() != null;
    }
}
