package dev.wayfare.core.world;

import dev.wayfare.api.Change;
import dev.wayfare.core.json.Spot;
import org.jspecify.annotations.Nullable;

/** A spot within the entry of that {@code kind/id}. Its line is found only if a tool asks. */
public final class Place {
    private final String entry;
    private final Spot spot;
    private Change.@Nullable Origin origin;

    public Place(String entry, Spot spot) {
        this.entry = entry;
        this.spot = spot;
    }

    public String entry() {
        return entry;
    }

    public Spot spot() {
        return spot;
    }

    /** Threads may race to make this, and all make the same. */
    public Change.Origin origin() {
        Change.Origin known = origin;
        if (known == null) {
            known = new Change.Origin(
                    spot.mod(), entry, String.valueOf(spot.source().file()), spot.line());
            origin = known;
        }
        return known;
    }
}
