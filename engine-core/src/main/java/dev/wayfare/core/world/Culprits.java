package dev.wayfare.core.world;

import dev.wayfare.core.json.Spot;
import java.util.Map;

/** What is known of the mods, for finding those that have a part in a fault. */
public interface Culprits {
    /** For rules that no mod has made. */
    Culprits NONE = new Culprits() {
        @Override
        public boolean hasClass(String mod, String name) {
            return false;
        }

        @Override
        public Map<String, String> patchers(Spot formula) {
            return Map.of();
        }
    };

    /** Whether a class of that name is in a mod's jar. */
    boolean hasClass(String mod, String name);

    /** The add-ons that changed the formula at a spot or something that it reads, each with the entry that it changed. */
    Map<String, String> patchers(Spot formula);
}
