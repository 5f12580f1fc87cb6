package dev.wayfare.plugins.actors;

import dev.wayfare.api.Field;
import dev.wayfare.api.Setup;
import dev.wayfare.api.WorldView;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every gift that there is, by group and id, and what those of one actor come to. */
final class Gifts {
    record Share(
            int actor,
            @Field(refers = "attributes") String attribute,
            @Nullable String group) {}

    private final Map<String, Map<String, Gift>> groups = new HashMap<>();

    Gifts(Setup setup) {
        setup.function("bonus", Share.class, Double.class, (view, share) -> fold(view, share, true));
        setup.function("factor", Share.class, Double.class, (view, share) -> fold(view, share, false));
    }

    void define(String group, Map<String, Gift> more) {
        groups.computeIfAbsent(group, unused -> new HashMap<>()).putAll(more);
    }

    /** Null for what a save holds of content that has since gone. */
    @Nullable
    Gift of(Actor.Held held) {
        return groups.getOrDefault(held.group(), Map.of()).get(held.id());
    }

    private double fold(WorldView view, Share share, boolean adding) {
        double total = adding ? 0 : 1;
        for (Actor.Held held : Actors.or(view, share.actor()).held()) {
            Gift gift = share.group() == null || share.group().equals(held.group()) ? of(held) : null;
            Double amount = gift == null ? null : (adding ? gift.add() : gift.multiply()).get(share.attribute());
            if (amount != null) {
                total = adding ? total + amount * held.stacks() : total * StrictMath.pow(amount, held.stacks());
            }
        }
        return total;
    }
}
