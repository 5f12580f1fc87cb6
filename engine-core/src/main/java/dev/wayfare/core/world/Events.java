package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Delivers a world's events, now or at a later tick. */
public final class Events {
    private static final EventKey.Nothing NOTHING = new EventKey.Nothing();

    /** The events that are scheduled, by the tick that they are due. */
    public final NavigableMap<Long, List<Event>> timers = new TreeMap<>();

    private final World world;
    private final Rulebook rules;

    Events(World world, Rulebook rules) {
        this.world = world;
        this.rules = rules;
    }

    /** Delivers the {@code tick} event, and then the timers that are due. */
    void tick() {
        emit(rules.tick, NOTHING);
        if (!timers.isEmpty() && timers.firstKey() == world.ticks) {
            deliverDue();
        }
    }

    private void deliverDue() {
        Map.Entry<Long, List<Event>> due = timers.firstEntry();
        world.onUndo(() -> timers.put(due.getKey(), due.getValue()));
        timers.remove(due.getKey());
        due.getValue().forEach(event -> emit(rules.topics.get(event.id()), event));
    }

    void emit(@Nullable Topic topic, Record payload) {
        if (topic != null && topic.isHeard()) {
            topic.deliver(world, payload);
        }
    }

    void schedule(long delay, String id, Record payload) {
        if (delay < 1 || delay > Engine.SEEDS - world.ticks) {
            throw new Breach("scheduled \"" + id + "\" for " + delay + " ticks from now: the least is 1");
        }
        Event later = new Event(id, Data.of(payload), rules.mods.get(world.mod));
        long due = world.ticks + delay;
        int before = timers.getOrDefault(due, List.of()).size();
        // The way back is noted first, since the stack may overflow at any call.
        world.onUndo(() -> timers.computeIfPresent(due, (tick, events) -> {
            events.subList(before, events.size()).clear();
            return events.isEmpty() ? null : events;
        }));
        timers.computeIfAbsent(due, unused -> new ArrayList<>()).add(later);
        if (world.tracer != null) {
            world.trace("timers", Data.of(later).with("tick", due));
        }
    }
}
