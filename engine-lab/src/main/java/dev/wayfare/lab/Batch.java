package dev.wayfare.lab;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A task for a cluster: one range of the seeds of an audit.
 *
 * @param lab the {@link Lab#signature} that the worker's must have
 * @param set the fields to set in the worker's engine
 * @param origin the first seed of the whole audit
 */
record Batch(boolean traced, String lab, Map<String, String> set, long origin, long first, long runs) {
    static Batch read(Wire wire) {
        return new Batch(false, "", Map.of(), 0, 0, 0).pass(wire);
    }

    Batch pass(Wire wire) {
        Map<String, String> fields = new LinkedHashMap<>();
        wire.eachText(set.keySet(), path -> fields.put(path, wire.text(set.getOrDefault(path, ""))));
        return new Batch(
                wire.flag(traced), wire.text(lab), fields, wire.whole(origin), wire.whole(first), wire.whole(runs));
    }
}
