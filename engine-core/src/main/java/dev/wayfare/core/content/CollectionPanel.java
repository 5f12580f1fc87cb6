package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Gallery;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Text;
import dev.wayfare.core.formula.Column;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws a collection: a card for each entry, with those of its stats that have a label. */
record CollectionPanel(Entities entities, Map<String, Stats.Entry> stats, CollectionEntry.Display display) {
    static void add(Entities entities, CollectionEntry entry, Rulebook rules, String mod) {
        if (entry.panel() != null) {
            CollectionPanel panel = new CollectionPanel(entities, entry.stats(), entry.panel());
            rules.panel(entities.id, rules.rank(mod), (view, player) -> panel.draw((World) view));
        }
    }

    private Optional<Panel> draw(World world) {
        List<Gallery.Item> items = new ArrayList<>();
        for (int place = 0; place < entities.ids.size(); place++) {
            String id = entities.ids.get(place);
            Data self = Entities.self(id);
            if (display.when().holds(world, self)) {
                Panel.Card card = new Panel.Card(
                        display.name() == null
                                ? name(place, world, self)
                                : display.name().text(world, self),
                        Picture.path(display.image(), world, self),
                        display.text() == null
                                ? Text.verbatim("")
                                : display.text().text(world, self));
                items.add(new Gallery.Item(id, card, rows(place, world, self)));
            }
        }
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(new Gallery(
                                display.title() == null ? null : display.title().text(world), items, display.folded())
                        .panel());
    }

    private Text name(int place, World world, Data self) {
        Column name = entities.columns.get("name");
        if (name instanceof Column.Texts texts && texts.phrases().get(place) != null) {
            return requireNonNull(texts.phrases().get(place)).text(world, self);
        }
        return Speaking.text(
                name instanceof Column.Stats held ? world.plain(held.slots().get(place)) : entities.ids.get(place));
    }

    private List<Panel.Row> rows(int place, World world, Data self) {
        List<Panel.Row> rows = new ArrayList<>();
        stats.forEach((name, stat) -> {
            if (stat.label() != null
                    && !stat.hidden()
                    && entities.columns.get(name) instanceof Column.Stats column
                    && column.type().isNumeric()) {
                rows.add(Stats.row(column.slots().get(place), stat, stat.label().text(world, self), world));
            }
        });
        return rows;
    }
}
