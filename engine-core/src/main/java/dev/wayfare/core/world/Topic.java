package dev.wayfare.core.world;

import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.WorldState;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** An event's id, and who listens to it. */
public final class Topic {
    private static final EventKey.Nothing NOTHING = new EventKey.Nothing();

    /** {@code wanted} is {@link Event}, or the record that the listener takes the payload as. */
    private record Listener(int mod, Class<? extends Record> wanted, BiConsumer<WorldState, Record> code) {}

    private final String id;
    private final boolean last;
    private Listener[] listeners = new Listener[1];
    private int count;

    public Topic(String id) {
        this.id = id;
        last = id.equals(EventKey.END.id());
    }

    /** Adds a listener that takes the whole {@link Event}, or the payload as a record. */
    @SuppressWarnings("unchecked")
    public <T extends Record> void add(int mod, Class<T> wanted, BiConsumer<WorldState, T> code) {
        listeners = count < listeners.length ? listeners : Arrays.copyOf(listeners, 2 * count);
        listeners[count++] = new Listener(mod, wanted, (BiConsumer<WorldState, Record>) code);
    }

    public boolean isHeard() {
        return count > 0;
    }

    /** Delivers a payload, or an {@link Event} that was scheduled. It is turned into data only if a listener needs that. */
    void deliver(World world, Record sent) {
        int emitter = world.mod;
        Place place = world.place;
        Event event = sent instanceof Event scheduled ? scheduled : null;
        world.nesting.enter(id);
        for (int i = 0; i < count && (world.ending == null || last); i++) {
            Listener listener = listeners[i];
            Record heard = sent;
            if (listener.wanted() == EventKey.Nothing.class) {
                heard = NOTHING;
            } else if (listener.wanted() != sent.getClass()) {
                if (event == null) {
                    Data payload = sent instanceof EventKey.Nothing ? Data.EMPTY : Data.of(sent);
                    event = new Event(id, payload, world.rules.mods.get(emitter));
                }
                world.mod = listener.mod();
                heard = listener.wanted() == Event.class
                        ? event
                        : event.payload().as(listener.wanted());
            }
            world.run(listener.mod());
            listener.code().accept(world, heard);
        }
        world.nesting.leave();
        world.run(emitter);
        if (place != null) {
            world.place = place;
        }
    }
}
