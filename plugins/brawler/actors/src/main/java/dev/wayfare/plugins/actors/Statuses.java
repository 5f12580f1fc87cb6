package dev.wayfare.plugins.actors;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Field;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The verbs that apply and lift statuses. */
final class Statuses {
    record Apply(
            int actor,
            @Field(refers = "statuses") String status,
            @Nullable Integer by,
            @Nullable Double ticks) {
        Apply {
            if (ticks != null && ticks > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("a status lasts for at most " + Integer.MAX_VALUE + " ticks");
            }
        }
    }

    record Of(int actor, @Field(refers = "statuses") String status) {}

    private final Map<String, Status> statuses;
    private final Holdings holdings;

    Statuses(Map<String, Status> statuses, Holdings holdings) {
        this.statuses = statuses;
        this.holdings = holdings;
    }

    void addTo(Setup setup) {
        setup.verb("apply", Apply.class, this::apply);
        setup.verb(
                "lift",
                Of.class,
                (world, of) -> holdings.drop(world, of.actor(), held -> held.is(Status.GROUP, of.status())));
        setup.verb(
                "cleanse",
                Actors.Ref.class,
                (world, ref) -> holdings.drop(world, ref.actor(), held -> holdings.is(held, Status::harmful)));
        setup.function(
                "stacks",
                Of.class,
                Integer.class,
                (view, of) -> Actors.or(view, of.actor())
                        .find(Status.GROUP, of.status())
                        .map(Actor.Held::stacks)
                        .orElse(0));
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
        Actor.Held old = actor.find(Status.GROUP, apply.status())
                .orElse(new Actor.Held(Status.GROUP, apply.status(), 0, age, age + 1, by));
        long until = lasts == 0 || old.until() == 0 ? 0 : Math.max(old.until(), age + lasts);
        List<Actor.Held> held = new ArrayList<>(actor.held());
        held.remove(old);
        held.add(new Actor.Held(
                Status.GROUP, old.id(), Math.min(status.stacks(), old.stacks() + 1), old.since(), until, by));
        world.cite(status);
        holdings.hold(world, id, actor.level(), held);
        new Signal("applied", id, by, (double) lasts, apply.status()).send(world);
    }
}
