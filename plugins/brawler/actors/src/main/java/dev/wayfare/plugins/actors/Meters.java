package dev.wayfare.plugins.actors;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Amounts that an actor spends and regains, each from 0 up to an attribute. */
final class Meters {
    /** An entry of {@code meters.json}. It starts full, unless it is {@code empty}. */
    record Meter(Phrase label, @Field(refers = "attributes") String max, boolean empty) {}

    record Of(int actor, @Field(refers = "meters") String meter) {}

    record Change(
            int actor,
            @Field(refers = "meters") String meter,
            double amount,
            @Nullable Integer by) {}

    static final EventKey<Change> CHANGE = EventKey.of("actor-change", Change.class);

    private final Map<String, Meter> meters;

    Meters(Setup setup) {
        meters = setup.content("meters", Meter.class);
        setup.function("meter", Of.class, Double.class, (view, of) -> get(Actors.or(view, of.actor()), of.meter()));
        setup.verb("change", Change.class, this::change);
        setup.on(CHANGE, this::change);
    }

    double get(Actor actor, String name) {
        Meter meter = meters.get(name);
        return meter == null
                ? 0
                : Math.min(actor.get(meter.max()), actor.meters().getOrDefault(name, start(actor, meter)));
    }

    private static double start(Actor actor, Meter meter) {
        return meter.empty() ? 0 : actor.get(meter.max());
    }

    private void change(WorldState world, Change change) {
        Actor actor = world.get(Actor.ALL).get(change.actor());
        Meter meter = meters.get(change.meter());
        if (actor == null || meter == null) {
            return;
        }
        double before = get(actor, change.meter());
        double after = Math.max(0, Math.min(actor.get(meter.max()), before + change.amount()));
        Map<String, Double> amounts = new HashMap<>(actor.meters());
        // A full one is not kept, and so stays full when its limit rises.
        amounts.compute(change.meter(), (name, old) -> after == start(actor, meter) ? null : after);
        world.set(Actor.ALL, change.actor(), actor.measuring(actor.attributes(), amounts));
        if (after == 0 && before > 0) {
            new Signal("emptied", change.actor(), requireNonNullElse(change.by(), 0), 0, change.meter()).send(world);
        }
    }

    List<Panel.Row> rows(WorldView view, int id) {
        Actor actor = Actors.or(view, id);
        List<Panel.Row> rows = new ArrayList<>();
        meters.forEach((name, meter) -> rows.add(new Panel.Row(
                name,
                meter.label().text(view),
                null,
                Panel.Format.WHOLE,
                Breakdown.of(get(actor, name)),
                Breakdown.of(actor.get(meter.max())))));
        return rows;
    }
}
