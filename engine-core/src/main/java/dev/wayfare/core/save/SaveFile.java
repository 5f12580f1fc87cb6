package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Text;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The body of a save. A profile has the same shape, with only what is lasting.
 *
 * @param notes what front ends keep with the game, by name
 */
public record SaveFile(
        String setting,
        List<SavedMod> mods,
        Snapshot.State state,
        List<LogLine> log,
        @Nullable Dormant dormant,
        @Nullable Map<String, Data> notes,
        @Nullable Label label) {
    /** The state of the mods that are absent. */
    record Dormant(
            List<SavedMod> mods, Data stats, Data slices, Map<String, Long> streams, List<Snapshot.Timer> timers) {
        static final Dormant NONE = new Dormant(List.of(), Data.EMPTY, Data.EMPTY, Map.of(), List.of());
    }

    /**
     * What a list of saves shows. It is in the file, so that a copy is listed as the original is.
     *
     * @param saved in milliseconds since 1970
     * @param name the player's, for a named save
     * @param imported whether it has come from elsewhere, and has not been played here yet
     */
    public record Label(
            long saved, @Nullable Text stamp, @Nullable String name, boolean imported) {}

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
        Dormant absent = world.dormant.names().isEmpty() ? Dormant.NONE : world.dormant.as(Dormant.class);
        List<Snapshot.Timer> timers = new ArrayList<>(absent.timers());
        world.events.waiting.forEach(
                event -> timers.add(new Snapshot.Timer(0, event.id(), event.payload(), event.source())));
        Dormant dormant = new Dormant(absent.mods(), absent.stats(), absent.slices(), absent.streams(), timers);
        return new SaveFile(
                world.rules.mods.get(world.rules.setting),
                mods,
                state,
                log,
                dormant.equals(Dormant.NONE) ? null : dormant,
                null,
                null);
    }

    public SaveFile with(Map<String, Data> newNotes) {
        return new SaveFile(setting, mods, state, log, dormant, newNotes.isEmpty() ? null : newNotes, label);
    }

    public SaveFile with(Label newLabel) {
        return new SaveFile(setting, mods, state, log, dormant, notes, newLabel);
    }

    public boolean isOver() {
        return state.ending() != null;
    }

    public long seed() {
        return state.seed();
    }

    /** How far the game has come, in its own terms. */
    public @Nullable Text stamp() {
        return label != null
                ? label.stamp()
                : log.isEmpty() ? null : log.get(log.size() - 1).stamp();
    }
}
