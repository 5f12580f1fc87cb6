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

    record Share(
            int actor,
            @Field(refers = "attributes") String attribute,
            @Nullable String group) {}

    private final Map<String, Attribute> attributes;
    private final Map<String, Map<String, Gift>> gifts = new HashMap<>();

    Attributes(Setup setup) {
        attributes = setup.content("attributes", Attribute.class);
        setup.function(
                "attribute",
                Of.class,
                Double.class,
                (view, of) -> Actors.or(view, of.actor()).get(of.attribute()));
        setup.function("bonus", Share.class, Double.class, (view, share) -> fold(view, share, true));
        setup.function("factor", Share.class, Double.class, (view, share) -> fold(view, share, false));
    }

    void define(String group, Map<String, Gift> more) {
        gifts.computeIfAbsent(group, unused -> new HashMap<>()).putAll(more);
    }

    /** What a save holds of content that has since gone gives nothing. */
    Gift gift(Actor.Held held) {
        return gifts.getOrDefault(held.group(), Map.of()).getOrDefault(held.id(), Gift.NONE);
    }

    private double fold(WorldView view, Share share, boolean adding) {
        double total = adding ? 0 : 1;
        for (Actor.Held held : Actors.or(view, share.actor()).held()) {
            Double amount = (adding ? gift(held).add() : gift(held).multiply()).get(share.attribute());
            if (amount != null && (share.group() == null || share.group().equals(held.group()))) {
                total = adding ? total + amount * held.stacks() : total * StrictMath.pow(amount, held.stacks());
            }
        }
        return total;
    }

    /** Gives an actor a level and gifts, with the subscriptions and the attributes that follow from them. */
    void hold(WorldState world, int id, int level, List<Actor.Held> held) {
        Actor before = Actors.or(world, id);
        world.set(Actor.ALL, id, before.holding(level, held));
        List<String> had = listeners(before.held());
        List<String> has = listeners(held);
        had.stream().filter(name -> !has.contains(name)).forEach(name -> Listeners.set(world, id, name, false));
        has.stream().filter(name -> !had.contains(name)).forEach(name -> Listeners.set(world, id, name, true));

        Actor actor = Actors.or(world, id);
        Data given = actor.given(id);
        Map<String, Double> totals = new HashMap<>();
        attributes.forEach(
                (name, attribute) -> totals.put(name, attribute.value().number(world, given)));
        world.set(Actor.ALL, id, actor.measuring(totals, actor.meters()));
    }

    private List<String> listeners(List<Actor.Held> held) {
        return held.stream().flatMap(each -> gift(each).listeners().stream()).toList();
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
