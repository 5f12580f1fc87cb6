package dev.wayfare.plugins.actors;

import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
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

/** Attributes: values in an actor's scope, kept with the actor and worked out again whenever its level or its gifts change. */
final class Attributes {
    /** An entry of {@code attributes.json}. One with no label is not shown. */
    record Attribute(
            @Nullable Phrase label,
            @Field(fallback = "\"whole\"") Panel.Format format,
            @Field(given = Actor.Scope.class) Formula value) {}

    record Of(int actor, @Field(refers = "attributes") String attribute) {}

    private final Map<String, Attribute> attributes;

    Attributes(Setup setup) {
        attributes = setup.content("attributes", Attribute.class);
        setup.function(
                "attribute",
                Of.class,
                Double.class,
                (view, of) -> Actors.or(view, of.actor()).get(of.attribute()));
    }

    void workOut(WorldState world, int id) {
        Actor actor = Actors.or(world, id);
        Data given = actor.given(id);
        Map<String, Double> totals = new HashMap<>();
        attributes.forEach(
                (name, attribute) -> totals.put(name, attribute.value().number(world, given)));
        world.set(Actor.ALL, id, actor.measuring(totals, actor.meters()));
    }

    List<Panel.Row> rows(WorldView view, int id) {
        Data given = Actors.or(view, id).given(id);
        List<Panel.Row> rows = new ArrayList<>();
        attributes.forEach((name, attribute) -> {
            if (attribute.label() != null) {
                rows.add(new Panel.Row(
                        name,
                        attribute.label().text(view),
                        null,
                        attribute.format(),
                        attribute.value().explain(view, given),
                        null));
            }
        });
        return rows;
    }
}
