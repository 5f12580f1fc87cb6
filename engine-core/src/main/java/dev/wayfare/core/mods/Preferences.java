package dev.wayfare.core.mods;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a player has chosen of their mods.
 *
 * @param order the add-ons that load before the others
 */
public record Preferences(List<String> disabled, List<String> order) {
    public static final Preferences NONE = new Preferences(List.of(), List.of());

    /** The order of mods that do not depend on each other. */
    public Comparator<String> ranking() {
        Map<String, Integer> places = new HashMap<>();
        order.forEach(id -> places.putIfAbsent(id, places.size()));
        return Comparator.comparing((String id) -> places.getOrDefault(id, Integer.MAX_VALUE))
                .thenComparing(id -> id);
    }
}
