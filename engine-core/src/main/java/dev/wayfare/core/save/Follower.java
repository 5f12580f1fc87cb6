package dev.wayfare.core.save;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.core.world.Dialogs;
import dev.wayfare.core.world.Rosters;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps {@link Parts} up to date with one world. It reads the whole of it once, and from then on only what has been
 * written. Each part has the value that it has in a {@link Snapshot}.
 */
final class Follower {
    private static final int FEW_TIMERS = 32;

    /** A table of counters: those that are not 0. */
    private static final class Counts {
        final Parts.Part part;
        final Map<String, Hash.Member> members = new TreeMap<>();
        boolean written;

        Counts(Parts.Part part) {
            this.part = part;
        }
    }

    final World world;

    private final Parts parts;
    private final Parts.Part[] stats;
    private final Map<String, Counts> counts = new HashMap<>();
    private final List<Counts> countsWritten = new ArrayList<>();
    private final Rulebook.SliceSlot[] slices;
    private final @Nullable Record[] records;
    private final Rosters.Slot[] rosters;
    private final long[] rosterWrites;

    /** For each roster, its rows as they were last seen. */
    private final Map<String, Map<Integer, Row>> rows = new HashMap<>();

    private record Row(Record record, Hash.Member member) {}

    private final Map<String, Parts.Part> streams = new HashMap<>();
    private final Parts.Part started;
    private final Parts.Part ending;
    private @Nullable List<Dialogs.Open> dialogs;
    private long statWrites;
    private long timerWrites = -1;

    Follower(World world, Parts parts) {
        this.world = world;
        this.parts = parts;
        stats = new Parts.Part[world.rules.stats.size()];
        slices = world.rules.slices.values().toArray(Rulebook.SliceSlot[]::new);
        records = new Record[slices.length];
        rosters = world.rules.rosters.values().toArray(Rosters.Slot[]::new);
        rosterWrites = new long[rosters.length];
        started = parts.named("started");
        ending = parts.named("ending");
        parts.set(parts.named("seed"), (double) world.seed);
        for (StatSlot stat : world.rules.stats.values()) {
            stats[stat.index()] = parts.named("stats." + stat.name());
            lookAt(stat);
        }
        world.rules
                .counters
                .save(world)
                .forEach((path, table) -> ((Data) requireNonNull(Data.of(table).get("counts")))
                        .forEach((key, count) -> count(path, key, (Double) count)));
        lookAtTheRest();
    }

    /** Catches up, unless the world's journal no longer has all that was written since the last look. */
    boolean lookAgain() {
        boolean whole = world.writtenSince(statWrites, this::lookAt);
        if (whole) {
            lookAtTheRest();
        }
        return whole;
    }

    private void lookAt(StatSlot slot) {
        if (slot.index() < stats.length) {
            parts.set(stats[slot.index()], world.plain(slot));
        } else {
            count(world.rules.counters.path(slot.index() - stats.length), slot.name(), world.number(slot.index()));
        }
    }

    private void count(String path, String key, double count) {
        Counts table = counts.computeIfAbsent(path, unused -> new Counts(parts.named("slices." + path)));
        if (count == 0) {
            table.members.remove(key);
        } else {
            table.members.put(key, new Hash.Member(key, count));
        }
        if (!table.written) {
            table.written = true;
            countsWritten.add(table);
        }
    }

    private void lookAtTheRest() {
        statWrites = world.writes();
        for (Counts table : countsWritten) {
            table.written = false;
            parts.set(table.part, Hash.Table.of("counts", table.members));
        }
        countsWritten.clear();
        parts.set(started, world.started);
        parts.set(ending, world.ending);
        lookAtSlices();
        lookAtRosters();
        world.streams.forEach(this::lookAtStream);
        if (timerWrites != world.events.writes()) {
            timerWrites = world.events.writes();
            parts.set(
                    parts.named(Parts.TIMERS),
                    world.events.count() > FEW_TIMERS ? world.events.checksum() : plain(Snapshot.timers(world)));
        }
        List<Dialogs.Open> queue = world.dialogs.queue();
        if (!queue.equals(dialogs)) {
            dialogs = queue;
            parts.set(parts.named("dialogs"), plain(queue));
        }
    }

    @SuppressWarnings("ReferenceEquality") // a record is immutable, so the same one has not changed
    private void lookAtSlices() {
        for (int i = 0; i < slices.length; i++) {
            Record record = world.slices.get(slices[i]);
            if (record != records[i]) {
                records[i] = record;
                Data data = Data.of(record);
                boolean untouched = data.equals(Data.of(slices[i].slice().start()));
                parts.set(parts.named("slices." + slices[i].path()), untouched ? null : data);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void lookAtRosters() {
        for (int i = 0; i < rosters.length; i++) {
            Rosters.Slot slot = rosters[i];
            if (rosterWrites[i] != world.rosters.writes(slot) || !rows.containsKey(slot.path())) {
                rosterWrites[i] = world.rosters.writes(slot);
                Map<Integer, Row> before = rows.getOrDefault(slot.path(), Map.of());
                Map<Integer, Row> now = new HashMap<>();
                Map<String, Hash.Member> members = new TreeMap<>();
                world.rosters.forEach(slot, (key, record) -> {
                    Row row = before.get(key);
                    if (row == null || row.record() != record) {
                        row = new Row(record, new Hash.Member(key.toString(), Data.of(record)));
                    }
                    now.put(key, row);
                    members.put(row.member().name, row.member());
                });
                rows.put(slot.path(), now);
                parts.set(parts.named("slices." + slot.path()), Hash.Table.of("rows", members));
            }
        }
    }

    private void lookAtStream(String name, long position) {
        Parts.Part part = streams.get(name);
        if (part == null) {
            part = parts.named("streams." + name);
            streams.put(name, part);
        }
        Object plain = position > 0 && position < Engine.SEEDS
                ? (Object) (double) position
                : Data.EMPTY.with(name, position).get(name);
        parts.set(part, position == 0 ? null : plain);
    }

    static Object plain(List<? extends Record> records) {
        List<Data> plain = new ArrayList<>(records.size());
        records.forEach(record -> plain.add(Data.of(record)));
        return plain;
    }
}
