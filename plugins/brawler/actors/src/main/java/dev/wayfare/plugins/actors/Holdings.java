package dev.wayfare.plugins.actors;

import dev.wayfare.api.Data;
import dev.wayfare.api.WorldState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Changes what an actor holds, and lets its time pass for those things. */
final class Holdings {
    private final Gifts gifts;
    private final Attributes attributes;
    private final Map<String, Status> statuses;

    Holdings(Gifts gifts, Attributes attributes, Map<String, Status> statuses) {
        this.gifts = gifts;
        this.attributes = attributes;
        this.statuses = statuses;
    }

    /** Whether it is a status that passes a test. */
    boolean is(Actor.Held held, Predicate<Status> test) {
        Status status = held.group().equals(Status.GROUP) ? statuses.get(held.id()) : null;
        return status != null && test.test(status);
    }

    /** The one way in which an actor's level and gifts change. Its subscriptions, attributes and pace follow. */
    void hold(WorldState world, int id, int level, List<Actor.Held> held) {
        Actor before = Actors.or(world, id);
        List<String> granted = held.stream()
                .map(gifts::of)
                .filter(Objects::nonNull)
                .flatMap(gift -> gift.listeners().stream())
                .toList();
        world.set(Actor.ALL, id, before.holding(level, held, granted));
        before.granted().stream()
                .filter(name -> !granted.contains(name))
                .forEach(name -> Listeners.set(world, id, name, false));
        granted.stream()
                .filter(name -> !before.granted().contains(name))
                .forEach(name -> Listeners.set(world, id, name, true));
        attributes.workOut(world, id);
        double period = Actors.or(world, id).attributes().getOrDefault("period", 1.0);
        Clocks.pace(world, id, period, held.stream().anyMatch(each -> is(each, Status::stops)));
    }

    void drop(WorldState world, int id, Predicate<Actor.Held> gone) {
        Actor actor = Actors.or(world, id);
        List<Actor.Held> dropped = actor.held().stream().filter(gone).toList();
        if (!dropped.isEmpty()) {
            hold(
                    world,
                    id,
                    actor.level(),
                    actor.held().stream().filter(gone.negate()).toList());
            dropped.stream()
                    .filter(held -> held.group().equals(Status.GROUP))
                    .forEach(held -> new Signal("lifted", id, held.by(), 0, held.id()).send(world));
        }
    }

    /** Begins an actor's tick, by running the effects that are due. */
    void pulse(WorldState world, int id, long age) {
        for (Actor.Held held : Actors.or(world, id).held()) {
            Gift gift = gifts.of(held);
            if (gift != null && gift.every() > 0 && (age - held.since()) % gift.every() == 0) {
                // An earlier effect may have lifted it, or added to it.
                Actor actor = Actors.or(world, id);
                actor.find(held.group(), held.id())
                        .filter(now -> now.since() == held.since())
                        .ifPresent(now -> gift.effect()
                                .run(world, Data.of(new Gift.Pulse(actor.facts(id), now.stacks(), now.by()))));
            }
        }
    }

    /** Ends an actor's tick, so that a status holds through the whole of its last one. */
    void expire(WorldState world, int id, long age) {
        for (Actor.Held held : Actors.or(world, id).held()) {
            if (isOver(held, age)) {
                drop(world, id, each -> isOver(each, age));
                return;
            }
        }
    }

    private boolean isOver(Actor.Held held, long age) {
        return (held.until() != 0 && held.until() <= age) || gifts.of(held) == null;
    }

    /** A stopped actor does not age, so the end of what stops it comes nearer instead. */
    void waitOut(WorldState world, int id, long age) {
        Actor actor = Actors.or(world, id);
        List<Actor.Held> nearer = actor.held().stream()
                .map(held -> is(held, Status::stops) && held.until() > age + 1 ? held.sooner() : held)
                .toList();
        if (nearer.stream().noneMatch(held -> is(held, Status::stops))) {
            // What stopped it has gone with its mod.
            hold(world, id, actor.level(), nearer);
            return;
        }
        world.set(Actor.ALL, id, actor.holding(actor.level(), nearer, actor.granted()));
        // Those that were in their last tick are the ones left as they were.
        drop(
                world,
                id,
                held -> is(held, Status::stops)
                        && isOver(held, age + 1)
                        && actor.held().contains(held));
    }
}
