package dev.wayfare.core.world;

import dev.wayfare.api.Change;
import dev.wayfare.core.json.Spot;

/** A spot within the entry of that {@code kind/id}. Its line is found only if a tool asks. */
public record Place(String entry, Spot spot) {
    public Change.Origin origin() {
        return new Change.Origin(spot.mod(), entry, String.valueOf(spot.source().file()), spot.line());
    }
}
