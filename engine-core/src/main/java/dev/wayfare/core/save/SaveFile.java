package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.world.Log;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Format 1 of a save: what was played, and the whole world. */
public record SaveFile(
        String wayfare, int format, String setting, List<ModVersion> mods, Snapshot.State state, List<LogLine> log) {
    private static final String KIND = "save";
    private static final int FORMAT = 1;
    private static final int BYTES = 64 << 20;

    /** A mod that played. */
    public record ModVersion(String id, String version) {}

    /** Writes a world. */
    public static void write(World world, List<ModVersion> mods, OutputStream out) throws IOException {
        String setting = world.rules.mods.get(world.rules.setting);
        PlainJson.write(Data.of(new SaveFile(KIND, FORMAT, setting, mods, Snapshot.of(world), world.logAfter(0))), out);
    }

    /** Reads a save, or throws a {@link ProblemException} that calls it by that name. */
    public static SaveFile read(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(BYTES + 1);
        if (bytes.length > BYTES) {
            throw refusal(name, "this is larger than 64 MB, which is the limit for a save");
        }
        try {
            Data data = PlainJson.data(JsonReader.read(null, name, bytes));
            if (!KIND.equals(data.get("wayfare"))) {
                throw refusal(name, "this is not a Wayfare save");
            }
            if (data.get("format") instanceof Double format && format > FORMAT) {
                throw refusal(name, "this save was made by a newer Wayfare. Upgrade to open it");
            }
            return data.as(SaveFile.class);
        } catch (Mistake | IllegalArgumentException e) {
            throw refusal(name, "this save is damaged or cut short (" + e.getMessage() + ")");
        }
    }

    /** The saved world, under rules that may have changed since. */
    public World restore(Rulebook rules, String name) {
        String playing = rules.mods.get(rules.setting);
        if (!setting.equals(playing)) {
            throw refusal(name, "this is a save of " + setting + ", not of " + playing);
        }
        World world = new World(rules, state.seed());
        world.ticks = state.ticks();
        world.inputs = state.inputs();
        world.started = state.started();
        world.ending = state.ending();
        world.log = Log.of(log);
        restore(world, new Profile(state.stats(), state.slices()), false);
        state.streams().forEach(world.streams::seek);
        for (Snapshot.Timer timer : state.timers()) {
            world.timers
                    .computeIfAbsent(timer.tick(), tick -> new ArrayList<>())
                    .add(new Event(timer.event(), timer.payload(), timer.source()));
        }
        world.dialogs = state.dialogs().stream()
                .filter(open -> rules.pages.containsKey(open.page())
                        && rules.pages.get(open.page()).accepts(open.context()))
                .toList();
        return world;
    }

    /** Sets the stats and slices that the rules know. A component that a record lacks keeps its starting value. */
    public static void restore(World world, Profile saved, boolean onlyLasting) {
        saved.stats().forEach((name, value) -> {
            StatSlot stat = world.rules.stats.get(name);
            if (stat != null && (stat.lasting() || !onlyLasting)) {
                world.restore(stat, value instanceof Double number ? number : value.equals(true) ? 1 : 0);
            }
        });
        for (Rulebook.SliceSlot slot : world.rules.slices.values()) {
            if (saved.slices().get(slot.path()) instanceof Data data
                    && (slot.slice().lasting() || !onlyLasting)) {
                Record start = slot.slice().start();
                Map<String, Object> components = new HashMap<>();
                Data.of(start).forEach(components::put);
                Arrays.stream(start.getClass().getRecordComponents())
                        .filter(part -> part.getAnnotatedType().isAnnotationPresent(Nullable.class))
                        .forEach(part -> components.remove(part.getName()));
                data.forEach(components::put);
                world.slices[slot.index()] = Data.of(components).as(start.getClass());
            }
        }
    }

    private static ProblemException refusal(String name, String message) {
        return new ProblemException(Problem.error(null, name, message));
    }
}
