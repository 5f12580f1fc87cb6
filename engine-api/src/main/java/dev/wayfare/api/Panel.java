package dev.wayfare.api;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something to show, as data. A front end that can draw these can draw any setting. Images are asset paths. It is
 * computed from the view whenever a front end asks, and never saved.
 */
public sealed interface Panel {
    /** Numbers to keep in sight. */
    record Stats(List<Row> rows) implements Panel {}

    /**
     * A stat or a value.
     *
     * @param limit what the number is measured against, to draw a gauge
     */
    record Row(
            String id,
            Text label,
            @Nullable String icon,
            Format format,
            Breakdown amount,
            @Nullable Breakdown limit) {}

    /** How a row's number is written. */
    enum Format {
        WHOLE,
        DECIMAL,
        PERCENT,
        FLAG
    }

    /** The log, oldest first. */
    record Log(List<LogLine> lines) implements Panel {}

    /** The offered actions, by id. */
    record Actions(java.util.Map<String, Action> actions) implements Panel {}

    /** Places and travellers on a plane, with x to the right and y down. */
    record Map(
            double width,
            double height,
            @Nullable String image,
            List<Area> areas,
            List<Place> places,
            List<Traveller> travellers)
            implements Panel {
        /** This map with more on it. */
        public Map plus(List<Area> moreAreas, List<Place> morePlaces) {
            return new Map(
                    width,
                    height,
                    image,
                    Stream.concat(areas.stream(), moreAreas.stream()).toList(),
                    Stream.concat(places.stream(), morePlaces.stream()).toList(),
                    travellers);
        }
    }

    /**
     * A patch of colour on a map, under the places: a box, or the ellipse within it.
     *
     * @param colour {@code 0xRRGGBB}
     */
    record Area(Point centre, double width, double height, boolean round, int colour) {}

    /**
     * A place on a map.
     *
     * @param input what a click on it sends, or null if nothing
     */
    record Place(
            String id,
            Text label,
            @Nullable Text note,
            @Nullable String icon,
            Point at,
            Input.@Nullable Act input) {}

    /** Something that moves on a map, and where it is going. */
    record Traveller(
            String id,
            @Nullable String icon,
            Point at,
            @Nullable Point target) {}

    /** A position on a map. */
    record Point(double x, double y) {}

    /**
     * Illustrated paragraphs. Those of the panel with the id {@code ending} make the last screen.
     *
     * @param folded whether they are for looking up, so that only the title shows until the player asks
     */
    record Cards(@Nullable Text title, List<Card> cards, boolean folded) implements Panel {
        /** Cards that are always in sight. */
        public Cards(@Nullable Text title, List<Card> cards) {
            this(title, cards, false);
        }
    }

    /** An illustrated paragraph. */
    record Card(@Nullable Text title, @Nullable String image, Text text) {}

    /** A number, itemised. */
    record Forecast(Text title, Format format, Breakdown amount) implements Panel {}

    /** A small picture: rows of {@code width} colours, each {@code 0xAARRGGBB}. */
    record Pixels(Text title, int width, List<Integer> colours) implements Panel {}

    /**
     * A panel that its plugin draws itself in the browser.
     *
     * @param script an ES module under the jar's {@code assets/}, which is handed {@code data}
     * @param plain what other front ends show
     */
    record Custom(String script, Data data, Panel plain) implements Panel {}
}
