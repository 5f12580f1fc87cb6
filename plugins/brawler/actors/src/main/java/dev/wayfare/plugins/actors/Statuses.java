package dev.wayfare.plugins.actors;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies and lifts statuses, and lets time pass for all that an actor holds. */
final class Statuses {
    record Apply(
            int actor,
            @Field(refers = "statuses") String status,
            @Nullable Integer by,
            @Nullable Double ticks) {}

    record Of(int actor, @Field(refers = "statuses") String status) {}

    final Map<String, Status> statuses;
    private final Attributes attributes;

    Statuses(Setup setup, Attributes attributes) {
        this.attributes = attributes;
        statuses = setup.content("statuses", Status.class);
        statuses.forEach((id, status) -> attributes.define(Status.GROUP, Map.of(id, status.gives())));
        setup.verb("apply", Apply.class, this::apply);
        setup.verb(
                "lift", Of.class, (world, of) -> drop(world, of.actor(), held -> held.is(Status.GROUP, of.status())));
        setup.verb(
                "cleanse",
                Actors.Ref.class,
                (world, ref) -> drop(world, ref.actor(), held -> is(held, Status::harmful)));
        setup.function(
                "stacks",
                Of.class,
                Integer.class,
                (view, of) -> find(Actors.or(view, of.actor()), of.status())
                        .map(Actor.Held::stacks)
                        .orElse(0));
        setup.on(Actors.TICK, (world, ticked) -> tick(world, ticked.actor(), ticked.age()));
    }

    private static Optional<Actor.Held> find(Actor actor, String status) {
        return actor.held().stream()
                .filter(held -> held.is(Status.GROUP, status))
                .findFirst();
    }

    private boolean is(Actor.Held held, Predicate<Status> test) {
        Status status = held.group().equals(Status.GROUP) ? statuses.get(held.id()) : null;
        return status != null && test.test(status);
    }

    private void apply(WorldState world, Apply apply) {
        int id = apply.actor();
        Actor actor = world.get(Actor.ALL).get(id);
        Status status = statuses.get(apply.status());
        if (actor == null || status == null || !status.when().holds(world, actor.given(id))) {
            return;
        }
        long age = Clocks.age(world, id);
        long lasts = apply.ticks() == null ? status.lasts() : Math.max(1, Math.round(apply.ticks()));
        int by = requireNonNullElse(apply.by(), 0);
        Actor.Held old =
                find(actor, apply.status()).orElse(new Actor.Held(Status.GROUP, apply.status(), 0, age, age + 1, by));
        long until = lasts == 0 || old.until() == 0 ? 0 : Math.max(old.until(), age + lasts);
        List<Actor.Held> held = new ArrayList<>(actor.held());
        held.remove(old);
        held.add(new Actor.Held(
                Status.GROUP, old.id(), Math.min(status.stacks(), old.stacks() + 1), old.since(), until, by));
        world.cite(status);
        hold(world, id, actor.level(), held);
        new Signal("applied", id, by, (double) lasts, apply.status()).send(world);
    }

    /** The one way in which an actor's gifts change. */
    void hold(WorldState world, int id, int level, List<Actor.Held> held) {
        attributes.hold(world, id, level, held);
        double period = Actors.or(world, id).attributes().getOrDefault("period", 1.0);
        Clocks.pace(world, id, period, held.stream().anyMatch(each -> is(each, Status::stops)));
    }

    private void drop(WorldState world, int id, Predicate<Actor.Held> gone) {
        Actor actor = Actors.or(world, id);
        List<Actor.Held> dropped = actor.held().stream().filter(gone).toList();
        if (!dropped.isEmpty()) {
            hold(
                    world,
                    id,
                    actor.level(),
                    actor.held().stream().filter(gone.negate()).toList());
            dropped.forEach(held -> new Signal("lifted", id, held.by(), 0, held.id()).send(world));
        }
    }

    private void tick(WorldState world, int id, long age) {
        Actor actor = Actors.or(world, id);
        boolean anyEnds = false;
        for (Actor.Held held : actor.held()) {
            Gift gift = attributes.gift(held);
            if (gift.every() > 0
                    && (age - held.since()) % gift.every() == 0
                    && Actors.or(world, id).held().stream().anyMatch(now -> now.is(held.group(), held.id()))) {
                gift.effect().run(world, Data.of(new Gift.Pulse(actor.facts(id), held.stacks(), held.by())));
            }
            anyEnds |= ends(held, age);
        }
        if (anyEnds) {
            drop(world, id, held -> ends(held, age));
        }
    }

    private static boolean ends(Actor.Held held, long age) {
        return held.until() != 0 && held.until() <= age;
    }

    /** A stopped actor does not age, so the end of what stops it comes nearer instead. */
    void waitOut(WorldState world, int id) {
        long age = Clocks.age(world, id);
        drop(world, id, held -> is(held, Status::stops) && ends(held, age + 1));
        Actor actor = world.get(Actor.ALL).get(id);
        if (actor != null) {
            List<Actor.Held> nearer = actor.held().stream()
                    .map(held -> is(held, Status::stops) && held.until() > age + 1
                            ? new Actor.Held(
                                    held.group(), held.id(), held.stacks(), held.since(), held.until() - 1, held.by())
                            : held)
                    .toList();
            world.set(Actor.ALL, id, actor.holding(actor.level(), nearer));
            if (nearer.stream().noneMatch(held -> is(held, Status::stops))) {
                // What stopped it may have gone with its mod.
                hold(world, id, actor.level(), nearer);
            }
        }
    }
}
