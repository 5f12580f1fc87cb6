package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Delivers a world's events, now or at a later tick. */
public final class Events {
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
        if (!rules.tickListeners.isEmpty()) {
            deliver(rules.tickListeners, new Event(EventKey.TICK.id(), Data.EMPTY, rules.mods.get(world.mod)));
        }
        if (!timers.isEmpty() && timers.firstKey() == world.ticks) {
            Map.Entry<Long, List<Event>> due = timers.firstEntry();
            world.onUndo(() -> timers.put(due.getKey(), due.getValue()));
            timers.remove(due.getKey());
            due.getValue().forEach(event -> deliver(rules.listeners.getOrDefault(event.id(), List.of()), event));
        }
    }

    /** An event that nobody hears is never built. */
    void emit(String id, Record payload) {
        List<Rulebook.Owned<BiConsumer<WorldState, Event>>> listeners = rules.listeners.get(id);
        if (listeners != null) {
            deliver(listeners, new Event(id, Data.of(payload), rules.mods.get(world.mod)));
        }
    }

    private void deliver(List<Rulebook.Owned<BiConsumer<WorldState, Event>>> listeners, Event event) {
        int emitter = world.mod;
Place place = world.place;
        boolean last = event.id().equals(EventKey.END.id());
        world.nesting.enter(event.id());
        for (int i = 0; i < listeners.size() && (world.ending == null || last); i++) {
            Rulebook.Owned<BiConsumer<WorldState, Event>> listener = listeners.get(i);
            world.run(listener.mod());
            listener.code().accept(world, event);
        }
        world.nesting.leave();
        world.run(emitter);
world.place = place;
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
