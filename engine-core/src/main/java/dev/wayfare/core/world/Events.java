package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Delivers a world's events, now or at a later tick. */
public final class Events {
    private static final int MOST = 50_000;
    private static final EventKey.Nothing NOTHING = new EventKey.Nothing();

    /** Those that fell due while the entry that they are about was absent. They are saved as dormant, and not hashed. */
    public List<Event> waiting = List.of();

    /** The events that are scheduled, by the tick that they are due. */
    private final NavigableMap<Long, List<Event>> timers = new TreeMap<>();

    private final World world;
    private final Rulebook rules;
    final Happenings happened = new Happenings();
    private int count;
    private long checksum;
    private long writes;

    Events(World world, Rulebook rules) {
        this.world = world;
        this.rules = rules;
    }

    /** Delivers the {@code tick} event, and then the timers that are due. */
    void tick() {
        if (rules.tick.isHeard()) {
            rules.tick.deliver(world, NOTHING);
        }
        if (!timers.isEmpty() && timers.firstKey() == world.ticks) {
            deliverDue();
        }
    }

    private void deliverDue() {
        Map.Entry<Long, List<Event>> due = timers.firstEntry();
        noteUndo(() -> timers.put(due.getKey(), due.getValue()));
        timers.remove(due.getKey());
        due.getValue().forEach(event -> tally(due.getKey(), event, -1));
        for (Event event : due.getValue()) {
            if (mustWait(event)) {
                waiting = Stream.concat(waiting.stream(), Stream.of(event)).toList();
            } else {
                emit(event);
            }
        }
    }

    /** Whether an event is about an entry that is not there. */
    public boolean mustWait(Event event) {
        Predicate<Data> lacking = rules.lacking.get(event.id());
        return lacking != null && lacking.test(event.payload());
    }

    void emit(String id, @Nullable Topic topic, Record payload) {
        happened.add(id, payload, world.mod);
        if (topic != null && topic.isHeard()) {
            topic.deliver(world, payload);
        }
    }

    /** Delivers an event whose payload is data already. */
    public void emit(Event event) {
        emit(event.id(), rules.topics.get(event.id()), event);
    }

    /** Those of the latest step. */
    public List<Event> happened() {
        return happened.list(rules.mods);
    }

    /** See {@link WorldState#schedule}. */
    public void schedule(long delay, String id, Data payload) {
        if (delay < 1 || delay > Engine.SEEDS - world.ticks) {
            throw new Breach("scheduled \"" + id + "\" for " + delay + " ticks from now: the "
                    + (delay < 1 ? "least is 1" : "most is " + (Engine.SEEDS - world.ticks)));
        } else if (count >= MOST) {
            throw flood();
        }
        Event later = new Event(id, payload, rules.mods.get(world.mod));
        long due = world.ticks + delay;
        int before = timers.getOrDefault(due, List.of()).size();
        // The way back is noted first, since the stack may overflow at any call.
        noteUndo(() -> timers.computeIfPresent(due, (tick, events) -> {
            events.subList(before, events.size()).clear();
            return events.isEmpty() ? null : events;
        }));
        add(due, later);
        if (world.tracesDetails()) {
            world.trace("timers", Data.of(later).with("tick", due));
        }
    }

    /** The fault is that of the mod with the most timers, whichever set the last. */
    private Breach flood() {
        Map<String, Integer> bySource = new TreeMap<>();
        forEach((tick, event) -> bySource.merge(event.source(), 1, Integer::sum));
        Map.Entry<String, Integer> most = Collections.max(bySource.entrySet(), Map.Entry.comparingByValue());
        world.mod = rules.rank(most.getKey());
        return new Breach("more than 50,000 events are scheduled, which is the limit, and this mod has scheduled "
                + most.getValue() + " of them");
    }

    private void noteUndo(Runnable restoreTimers) {
        int countBefore = count;
        long checksumBefore = checksum;
        List<Event> waitingBefore = waiting;
        world.onUndo(() -> {
            restoreTimers.run();
            count = countBefore;
            checksum = checksumBefore;
            waiting = waitingBefore;
        });
    }

    /** Sets a timer, with no way back. */
    public void add(long due, Event event) {
        timers.computeIfAbsent(due, unused -> new ArrayList<>(1)).add(event);
        tally(due, event, 1);
    }

    private void tally(long due, Event event, int sign) {
        writes++;
        count += sign;
        checksum += sign
                * (due * 31 + 1)
                * (31L * event.id().hashCode() + event.source().hashCode());
    }

    /** Visits the timers in the order in which they will be delivered, each with its tick. */
    public void forEach(BiConsumer<Long, Event> visitor) {
        timers.forEach((tick, events) -> events.forEach(event -> visitor.accept(tick, event)));
    }

    public int count() {
        return count;
    }

    /** A count that rises whenever the timers change. */
    public long writes() {
        return writes;
    }

    /** Tells most sets of timers apart at no cost. It leaves out their payloads. */
    public long checksum() {
        return checksum;
    }
}
