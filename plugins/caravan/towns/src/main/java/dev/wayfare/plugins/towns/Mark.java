package dev.wayfare.plugins.towns;

import dev.wayfare.api.Backdrop;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entry of {@code marks.json}: a marker on the map, or with a size an area. */
record Mark(
        String id,
        Condition when,
        @Field(refers = "towns") @Nullable String town,
        @Nullable Formula x,
        @Nullable Formula y,
        @Nullable Phrase label,
        @Field(refers = Field.ASSETS) @Nullable String icon,
        @Nullable Formula width,
        @Nullable Formula height,
        @Field(fallback = "\"#808080\"") String colour,
        @Field(fallback = "true") boolean round)
        implements Backdrop {
    Mark {
        if (town == null && (x == null || y == null)) {
            throw new IllegalArgumentException("a mark needs a \"town\", or an \"x\" and a \"y\"");
        } else if ((width == null) != (height == null)) {
            throw new IllegalArgumentException("an area needs both a \"width\" and a \"height\"");
        } else if (!colour.matches("#\\p{XDigit}{6}")) {
            throw new IllegalArgumentException("a \"colour\" is written like #c08040");
        }
    }

    /** The map with this on it. Beside a town, {@code x} and {@code y} count from there. */
    Panel.Map addTo(Panel.Map map, WorldView view) {
        if (!when.holds(view)) {
            return map;
        }
        Optional<Panel.Place> base =
                map.places().stream().filter(place -> place.id().equals(town)).findFirst();
        Panel.Point from = base.map(Panel.Place::at).orElse(new Panel.Point(0, 0));
        Panel.Point at = new Panel.Point(
                from.x() + (x == null ? 0 : x.number(view)), from.y() + (y == null ? 0 : y.number(view)));
        boolean area = width != null && height != null;
        // A marker on a town would cover it, so a click on it leads there too.
        Panel.Place place = new Panel.Place(
                "marks/" + id,
                label == null ? Text.verbatim("") : label.text(view),
                null,
                icon,
                at,
                base.map(Panel.Place::input).orElse(null));
        return map.plus(
                width == null || height == null
                        ? List.of()
                        : List.of(new Panel.Area(
                                at,
                                width.number(view),
                                height.number(view),
                                round,
                                Integer.parseInt(colour.substring(1), 16))),
                area && label == null && icon == null ? List.of() : List.of(place));
    }
}
