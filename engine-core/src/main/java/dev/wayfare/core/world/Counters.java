package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tables of counters that plugins keep. Each counter has a slot after those of the stats. */
public final class Counters {
    /** How a table is saved. */
    private record Saved(Map<String, Double> counts) {}

    final List<StatSlot> slots = new ArrayList<>();
    private final List<String> paths = new ArrayList<>();
    private final Map<String, Map<String, StatSlot>> tables = new TreeMap<>();

    /** The counter of a key in the table that is saved under {@code path}. */
    public StatSlot of(String mod, String path, String key, int stats) {
        return tables.computeIfAbsent(path, unused -> new HashMap<>()).computeIfAbsent(key, unused -> {
            paths.add(path);
            slots.add(new StatSlot(key, stats + slots.size(), mod, StatSlot.Range.ANY, null));
            return slots.get(slots.size() - 1);
        });
    }

    /** The path of the table that has the counter of this number, from 0. */
    public String path(int counter) {
        return paths.get(counter);
    }

    /** Has a table kept from save to save, whether or not it gets a counter. */
    public void keep(String path) {
        tables.putIfAbsent(path, new HashMap<>());
    }

    public boolean has(String path) {
        return tables.containsKey(path);
    }

    /** Each table that has a counter other than 0, by its path. */
    public Map<String, Record> save(World world) {
        Map<String, Record> saved = new HashMap<>();
        tables.forEach((path, table) -> {
            Map<String, Double> counts = new HashMap<>(world.unclaimed.getOrDefault(path, Map.of()));
            table.forEach((key, slot) -> {
                if (world.number(slot.index()) != 0) {
                    counts.put(key, world.number(slot.index()));
                }
            });
            if (!counts.isEmpty()) {
                saved.put(path, new Saved(counts));
            }
        });
        return saved;
    }

    /** Restores a table, if there is one of that path and this is its shape. */
    public boolean restore(World world, String path, Data saved) {
        Map<String, StatSlot> table = tables.get(path);
        if (table == null || !(saved.get("counts") instanceof Data counts)) {
            return false;
        }
        Map<String, Double> unknown = new HashMap<>();
        counts.forEach((key, value) -> {
            if (value instanceof Double count && table.containsKey(key)) {
                world.restore(table.get(key), count);
            } else if (value instanceof Double count) {
                unknown.put(key, count);
            }
        });
        Map<String, Map<String, Double>> unclaimed = new HashMap<>(world.unclaimed);
        unclaimed.put(path, unknown);
        world.unclaimed = unclaimed;
        return true;
    }
}
