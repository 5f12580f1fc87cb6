package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import java.util.ArrayList;
import java.util.List;

/** A world's slices, and which of them this step has written. */
public final class Slices {
    private final World world;
    private final Record[] records;
    private final List<Rulebook.SliceSlot> written = new ArrayList<>();

    Slices(World world, Record[] records) {
        this.world = world;
        this.records = records.clone();
    }

    Record[] records() {
        return records;
    }

    public Record get(Rulebook.SliceSlot slot) {
        return records[slot.index()];
    }

    /** Sets a slice outside any step, as loading does. */
    public void restore(Rulebook.SliceSlot slot, Record record) {
        records[slot.index()] = record;
    }

    void set(Rulebook.SliceSlot slot, Record record) {
        if (slot.mod() != world.mod) {
            throw new Breach("wrote the slice \"" + slot.path() + "\", which only its owner may");
        }
        Record old = get(slot);
        if (!written.contains(slot)) {
            world.onUndo(() -> {
                restore(slot, old);
                written.remove(slot);
            });
            written.add(slot);
        }
        restore(slot, record);
        if (world.tracesDetails()) {
            world.trace("slices." + slot.path(), Data.of(record));
        }
    }

    /** Proves that the slices which this step leaves behind can be saved. */
    void check() {
        for (Rulebook.SliceSlot slot : written) {
            world.mod = slot.mod();
            Savable.check(get(slot), slot.path());
        }
        written.clear();
    }
}
