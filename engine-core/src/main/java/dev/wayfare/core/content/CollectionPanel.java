package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Gallery;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Column;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws a collection: a card for each entry, with those of its stats that have a label. */
final class CollectionPanel {
    private static final Set<String> ENGINES = Set.of("log", "actions", "ending", "words");

    private final Entities entities;
    private final Map<String, Stats.Entry> stats;
    private final CollectionEntry.Display display;
    private final @Nullable Phrase title;
    private final Rulebook rules;
    private final int mod;
    private Code.Any name = (world, self) -> "";

    /** The title is given apart, since it is bound without {@code it}. */
    CollectionPanel(
            CollectionKinds.Declared collection,
            CollectionEntry entry,
            @Nullable Phrase title,
            Site site,
            Linker linker,
            Symbols names) {
        entities = collection.entities();
        stats = entry.stats();
        display = requireNonNull(entry.panel());
        this.title = title;
        Spot spot = collection.node().key();
        if (ENGINES.contains(entities.id)) {
            throw spot.mistake(
                    "a panel is named as its collection is, and the engine has one of this name. Rename the collection");
        }
        linker.later(
                site,
                scope -> name = new Compiler(names, scope, spot, new Reads())
                        .shown(new Syntax.Name(Entities.SELF, 0, 0))
                        .any());
        rules = names.rules();
        mod = rules.rank(spot.mod());
    }

    void show() {
        rules.panel(entities.id, mod, (view, player) -> draw((World) view));
    }

    private Optional<Panel> draw(World world) {
        List<Gallery.Item> items = new ArrayList<>();
        for (int place = 0; place < entities.ids.size(); place++) {
            String id = entities.ids.get(place);
            Data self = Entities.self(id);
            if (display.when().holds(world, self)) {
                Panel.Card card = new Panel.Card(
                        display.name() == null
                                ? Speaking.text(name.of(world, self))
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
                : Optional.of(new Gallery(title == null ? null : title.text(world), items, display.folded()).panel());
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
