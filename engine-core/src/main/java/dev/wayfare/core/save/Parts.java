package dev.wayfare.core.save;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.core.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A world's parts by name, each with a short mark of its value, so that two worlds can be told apart by part. */
final class Parts {
    /** The mark of a part that is not there. */
    static final String NONE = "-";

    static final String TIMERS = "timers";

    /** How the mark of many timers starts. Hashing them all at each step would cost the square of their number. */
    static final String SUMMED = "~";

    private static final int FEW_TIMERS = 32;
    private static final int DIGITS = 8;

    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, String> marks = new TreeMap<>();

    /** Looks at a world again, and returns the marks that have changed. */
    Map<String, String> update(World world) {
        Map<String, Object> now = new HashMap<>();
        boolean many = world.events.count() > FEW_TIMERS;
        Data.of(many ? Snapshot.of(world, List.of()) : Snapshot.of(world)).forEach((name, value) -> {
            if (value instanceof Data group) {
                group.forEach((member, item) -> now.put(name + "." + member, item));
            } else if (!name.equals("ticks") && !name.equals("inputs")) {
                now.put(name, value);
            }
        });
        if (many) {
            now.put(TIMERS, world.events.checksum());
        }
        Map<String, String> changed = new TreeMap<>();
        values.keySet().stream().filter(part -> !now.containsKey(part)).forEach(part -> changed.put(part, NONE));
        now.forEach((part, value) -> {
            if (!value.equals(values.get(part))) {
                changed.put(part, mark(value));
            }
        });
        values.clear();
        values.putAll(now);
        apply(changed, marks);
        return changed;
    }

    Map<String, String> marks() {
        return marks;
    }

    static void apply(Map<String, String> changed, Map<String, String> marks) {
        marks.putAll(changed);
        marks.values().removeIf(NONE::equals);
    }

    /** A whole number or a flag is its own mark, which makes a difference readable. */
    static String mark(Object value) {
        if (value instanceof Long checksum) {
            return SUMMED + Long.toHexString(checksum);
        } else if (value instanceof Double number && number == Math.rint(number) && Math.abs(number) < Engine.SEEDS) {
            return String.valueOf(number.longValue());
        }
        return value instanceof Boolean
                ? value.toString()
                : "#" + Hash.of(value).substring(0, DIGITS);
    }
}
