package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Roster;
import java.util.Locale;

/**
 * What an actor is in the fight.
 *
 * @param kind its id in the content of its side
 * @param owner the actor that is credited with what it does: itself, but for a prop
 * @param friendly whether it is with the heroes
 */
public record Role(Side side, String kind, int owner, boolean friendly) {
    static final Roster<Role> ALL = new Roster<>("roles", new Role(Side.PROP, "", 0, false));

    /** Which kind of content it comes from. */
    public enum Side {
        HERO,
        MONSTER,
        PROP;

        String figure(String kind) {
            return name().toLowerCase(Locale.ROOT) + "/" + kind;
        }
    }

    /** Its key in {@link Book#figures}, such as {@code hero/ranger}. */
    public String figure() {
        return side.figure(kind);
    }
}
