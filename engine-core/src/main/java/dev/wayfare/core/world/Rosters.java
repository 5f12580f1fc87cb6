package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Roster;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A world's rosters, and a journal of this step's writes to them. */
public final class Rosters {
    /** A roster, saved under {@code path}. */
    public record Slot(Record blank, int index, int mod, String path) {}

    /** How a roster is saved. */
    private record Saved(Map<String, Record> rows) {}

    private record Write(
            Slot slot,
            int key,
            @Nullable Record old,
            @Nullable Record fresh) {}

    private final World world;
    private final List<NavigableMap<Integer, Record>> rows = new ArrayList<>();
    private final List<Write> journal = new ArrayList<>();

    private final long[] writes;

    Rosters(World world, int count) {
        writes = new long[count];
        this.world = world;
        for (int i = 0; i < count; i++) {
            rows.add(new TreeMap<>());
        }
    }

    @SuppressWarnings("unchecked")
    <T extends Record> NavigableMap<Integer, T> get(Roster<T> roster) {
        return Collections.unmodifiableNavigableMap(
                (NavigableMap<Integer, T>) rows.get(slot(roster).index()));
    }

    void set(Roster<?> roster, int key, @Nullable Record fresh) {
        Slot slot = slot(roster);
        if (slot.mod() != world.mod) {
            throw new Breach("wrote the roster \"" + slot.path() + "\", which only its owner may");
        }
        if (journal.isEmpty()) {
            world.onUndo(this::undo);
        }
        journal.add(new Write(slot, key, rows.get(slot.index()).get(key), fresh));
        put(slot, key, fresh);
        if (world.tracesDetails()) {
            world.trace("slices." + slot.path() + "." + key, fresh == null ? Data.EMPTY : Data.of(fresh));
        }
    }

    private void put(Slot slot, int key, @Nullable Record row) {
        writes[slot.index()]++;
        if (row == null) {
            rows.get(slot.index()).remove(key);
        } else {
            rows.get(slot.index()).put(key, row);
        }
    }

    private Slot slot(Roster<?> roster) {
        Slot slot = world.rules.rosters.get(roster);
        if (slot == null) {
            throw new IllegalArgumentException(
                    "no mod owns the roster \"" + roster.id() + "\": pass this same Roster object to setup.own");
        }
        return slot;
    }

    /** Proves that the rows which this step leaves behind can be saved. */
    @SuppressWarnings("ReferenceEquality") // only the last write to a row is still there
    void check() {
        for (int i = 0; i < journal.size(); i++) {
            Write write = journal.get(i);
            if (write.fresh() != null
                    && write.fresh() == rows.get(write.slot().index()).get(write.key())) {
                world.mod = write.slot().mod();
                Savable.check(write.fresh(), write.slot().path());
            }
        }
    }

    void commit() {
        journal.clear();
    }

    private void undo() {
        while (!journal.isEmpty()) {
            Write write = journal.remove(journal.size() - 1);
            put(write.slot(), write.key(), write.old());
        }
    }

    void copyTo(Rosters other) {
        for (int i = 0; i < rows.size(); i++) {
            other.rows.get(i).putAll(rows.get(i));
        }
    }

    /** A count that rises whenever a step changes the roster. */
    public long writes(Slot slot) {
        return writes[slot.index()];
    }

    public void forEach(Slot slot, BiConsumer<Integer, Record> visitor) {
        rows.get(slot.index()).forEach(visitor);
    }

    /** Each roster that has a row, by its path. */
    public Map<String, Record> save() {
        Map<String, Record> saved = new HashMap<>();
        for (Slot slot : world.rules.rosters.values()) {
            Map<String, Record> named = new HashMap<>();
            rows.get(slot.index()).forEach((key, row) -> named.put(key.toString(), row));
            if (!named.isEmpty()) {
                saved.put(slot.path(), new Saved(named));
            }
        }
        return saved;
    }

    /** Restores a roster, if every row of what was saved can be rebuilt from the blank and its data. */
    public boolean restore(Slot slot, Data saved, BiFunction<Record, Data, Optional<Record>> rebuild) {
        if (!(saved.get("rows") instanceof Data named)) {
            return false;
        }
        Map<Integer, Record> restored = new HashMap<>();
        named.forEach((key, row) -> {
            if (key.matches("-?\\d{1,10}")
                    && Long.parseLong(key) == (int) Long.parseLong(key)
                    && row instanceof Data data) {
                rebuild.apply(slot.blank(), data).ifPresent(record -> restored.put(Integer.valueOf(key), record));
            }
        });
        boolean whole = restored.size() == named.names().size();
        if (whole) {
            rows.get(slot.index()).putAll(restored);
        }
        return whole;
    }
}
