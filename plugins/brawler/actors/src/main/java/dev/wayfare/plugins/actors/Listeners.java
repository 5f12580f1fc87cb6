package dev.wayfare.plugins.actors;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Event;
import dev.wayfare.api.Field;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Subscriptions that come and go. An actor has each listener at most once, and they are saved with it. */
final class Listeners {
    /**
     * An entry of {@code listeners.json}.
     *
     * @param on with none, it hears every signal
     * @param until the event that ends the subscription
     */
    record Listener(
            @Field(refers = Field.EVENTS) @Nullable String on,
            @Field(given = Heard.class) Condition when,
            boolean once,
            @Field(name = "do") Effect effect,
            @Field(refers = Field.EVENTS) @Nullable String until) {}

    record Heard(Actor.Facts actor, Signal event) {}

    /** An entry of {@code signals.json}. */
    record Declared() {}

    record Subscription(
            int actor, @Field(refers = "listeners") String listener) {}

    record Sent(
            @Field(refers = "signals") String id,
            int actor,
            @Nullable Integer other,
            @Nullable Double amount) {}

    private final Map<String, Listener> listeners;
    private final Set<String> signals;

    Listeners(Setup setup) {
        signals = setup.content("signals", Declared.class).keySet();
        signals.forEach(id -> setup.emits(Signal.key(id)));
        listeners = setup.content("listeners", Listener.class);
        Set<String> events = new TreeSet<>(signals);
        listeners
                .values()
                .forEach(listener -> Stream.of(listener.on(), listener.until())
                        .filter(Objects::nonNull)
                        .forEach(events::add));
        events.forEach(id -> setup.on(id, this::deliver));
        setup.verb("listen", Subscription.class, (world, made) -> set(world, made.actor(), made.listener(), true));
        setup.verb("unlisten", Subscription.class, (world, made) -> set(world, made.actor(), made.listener(), false));
        setup.verb(
                "signal",
                Sent.class,
                (world, sent) -> new Signal(
                                sent.id(),
                                sent.actor(),
                                requireNonNullElse(sent.other(), 0),
                                requireNonNullElse(sent.amount(), 0.0),
                                "")
                        .send(world));
    }

    /** Subscribes or unsubscribes. Doing either twice is harmless. */
    static void set(WorldState world, int id, String listener, boolean subscribed) {
        Actor actor = world.get(Actor.ALL).get(id);
        if (actor != null && actor.listeners().contains(listener) != subscribed) {
            Stream<String> others = actor.listeners().stream().filter(other -> !other.equals(listener));
            world.set(
                    Actor.ALL,
                    id,
                    actor.hearing((subscribed ? Stream.concat(others, Stream.of(listener)) : others).toList()));
        }
    }

    /** Goes by the subscriptions as they were when the event came, less those that have been removed since. */
    private void deliver(WorldState world, Event event) {
        NavigableMap<Integer, Actor> actors = world.get(Actor.ALL);
        int about = event.payload().get("actor") instanceof Double number ? number.intValue() : 0;
        new TreeMap<>(about == 0 ? actors : actors.subMap(about, true, about, true))
                .forEach((id, actor) -> actor.listeners().forEach(name -> offer(world, event, id, name)));
    }

    private void offer(WorldState world, Event event, int id, String name) {
        Actor actor = world.get(Actor.ALL).get(id);
        Listener listener = listeners.get(name);
        if (actor == null || listener == null || !actor.listeners().contains(name)) {
            return;
        }
        if (event.id().equals(listener.until())) {
            set(world, id, name, false);
        }
        if (listener.on() == null ? signals.contains(event.id()) : listener.on().equals(event.id())) {
            Data given = actor.given(id).with("event", asSignal(event));
            if (listener.when().holds(world, given)) {
                // It is spent before it acts, so that an event that it causes cannot reach it.
                set(world, id, name, !listener.once() && !event.id().equals(listener.until()));
                world.cite(listener);
                listener.effect().run(world, given);
            }
        }
    }

    /** Any event has a signal's fields, beside its own. */
    private static Data asSignal(Event event) {
        Map<String, Object> fields = new HashMap<>();
        Data.of(new Signal(event.id(), 0, 0, 0, "")).forEach(fields::put);
        event.payload().forEach(fields::put);
        return Data.of(fields);
    }
}
