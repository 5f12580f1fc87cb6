package example.weather;

import dev.wayfare.api.WorldState;
import org.pf4j.ExtensionPoint;

/** A kind of storm. Any jar that requires {@code weather} can add one, by listing it as an extension. */
public interface Storm extends ExtensionPoint {
    /** What saves call it. */
    String id();

    /** Its colour on the map, as {@code 0xRRGGBB}. */
    int colour();

    /** What it does to a caravan that is under it at dawn. */
    void strike(WorldState world);
}
