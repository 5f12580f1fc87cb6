package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.core.world.World;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a step's checks the plain way, by comparing all of a world's state with all that it was. */
public final class FullComparison {
    private Map<String, Object> before = Map.of();

    /** The marks that have changed since the last call. */
    public Map<String, String> changes(World world) {
        Map<String, Object> now = new HashMap<>();
        Data.of(Snapshot.of(world)).forEach((name, value) -> {
            if (value instanceof Data group) {
                group.forEach((member, item) -> now.put(name + "." + member, item));
            } else if (!name.equals("ticks") && !name.equals("inputs")) {
                now.put(name, value);
            }
        });
        if (world.events.count() > 32) {
            now.put("timers", world.events.checksum());
        }
        Map<String, String> changes = new HashMap<>();
        before.keySet().stream().filter(part -> !now.containsKey(part)).forEach(part -> changes.put(part, "-"));
        now.forEach((part, value) -> {
            if (!value.equals(before.get(part))) {
                changes.put(part, new Parts().mark(value));
            }
        });
        before = now;
        return changes;
    }

    /** The same for each step of a replay. */
    public static List<Map<String, String>> recordedIn(Path file) {
        ReplayFile replay = Document.REPLAY.read(file, ReplayFile.class);
        return replay.checks().stream()
                .map(check -> ReplayFile.changes(check, replay.parts()))
                .toList();
    }
}
