package dev.wayfare.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Cards that each have numbers of their own, as the panel of a collection does. It travels as a {@link Panel.Custom} with no script,
 * so a front end that does not look for one shows the plain cards.
 */
public record Gallery(@Nullable Text title, List<Item> items, boolean folded) {
    /** A card, and the numbers to show on it. */
    public record Item(String id, Panel.Card card, List<Panel.Row> rows) {}

    /** The gallery that a panel holds, if it is one. */
    public static Optional<Gallery> in(Panel panel) {
        return panel instanceof Panel.Custom custom
                        && custom.script().isEmpty()
                        && custom.data().get("gallery") instanceof Data data
                ? Optional.of(data.as(Gallery.class))
                : Optional.empty();
    }

    /** This gallery as a panel. */
    public Panel panel() {
        return new Panel.Custom(
                "",
                Data.EMPTY.with("gallery", this),
                new Panel.Cards(title, items.stream().map(Item::card).toList(), folded));
    }
}
