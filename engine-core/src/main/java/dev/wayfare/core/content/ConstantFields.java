package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.formula.Column;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds the fields of a collection's entries, each by the type that is declared for it. */
final class ConstantFields {
    static final List<String> TYPES = List.of("number", "flag", "word", "text", "image", "effects");

    private final Linker linker;
    private final Binder binder;
    private final Outline outline;
    private final Runs runs;

    ConstantFields(Linker linker, Binder binder, Outline outline, Runs runs) {
        this.linker = linker;
        this.binder = binder;
        this.outline = outline;
        this.runs = runs;
    }

    void bind(CollectionKinds.Declared collection, String name, CollectionEntry.Part part) {
        try {
            collection.entities().columns.putIfAbsent(name, column(collection, name, part));
        } catch (Mistake mistake) {
            collection.entities().broken = true;
            linker.findings.add(Site.entry(CollectionKinds.KIND, collection.id()), mistake);
        }
    }

    private Column column(CollectionKinds.Declared collection, String name, CollectionEntry.Part part) {
        Node type = part.type();
        Cells cells = new Cells(collection, name, part);
        if (type.value() instanceof List) {
            if (type.items().size() != 1) {
                throw type.at().mistake("write a list's type as one collection in brackets, such as [\"traits\"]");
            }
            Entities of = outline.collection(
                    type.items().get(0).string(), type.items().get(0).at());
            return cells.plain(
                    of.list,
                    List.of(),
                    true,
                    (node, site) -> node.items().stream()
                            .map(item -> of.ids.get(of.place(item.string(), item.at())))
                            .distinct()
                            .sorted()
                            .toList());
        }
        return switch (type.string()) {
            case "number" -> cells.plain(Type.NUMBER, 0.0, false, (node, site) -> node.number());
            case "flag" -> cells.plain(Type.FLAG, false, true, (node, site) -> node.flag());
            case "word" -> cells.plain(Type.ID, "", false, (node, site) -> Stats.word(node));
            case "image" -> cells.plain(Type.ID, "", true, (node, site) -> binder.asset(node, site));
            case "text" ->
                new Column.Texts(cells.read(
                        (view, given) -> Text.verbatim(""),
                        false,
                        (node, site) -> binder.bind(Phrase.class, node, site)));
            case "effects" ->
                new Column.Effects(cells.read(
                        (world, given) -> given,
                        true,
                        (node, site) -> runs.bind(collection.entities(), node, site, binder)));
            default -> {
                Entities of = outline.collections.get(type.string());
                if (of == null) {
                    throw Mistake.unknown(
                            type.at(),
                            Cause.Kind.NO_NAME,
                            "type or collection",
                            type.string(),
                            Stream.concat(TYPES.stream(), outline.collections.keySet().stream())
                                    .toList());
                }
                yield cells.plain(
                        of.entry,
                        Entities.NONE,
                        false,
                        (node, site) -> of.admits(node.string()) ? node.string() : of.place(node.string(), node.at()));
            }
        };
    }

    /** One field, in each entry. */
    private final class Cells {
        private final CollectionKinds.Declared collection;
        private final String name;
        private final CollectionEntry.Part part;

        Cells(CollectionKinds.Declared collection, String name, CollectionEntry.Part part) {
            this.collection = collection;
            this.name = name;
            this.part = part;
        }

        Column plain(Type type, Object blank, boolean optional, BiFunction<Node, Site, @Nullable Object> reader) {
            return new Column.Constants(type, read(blank, optional, reader));
        }

        /** {@code blank} stands for what has a mistake, and in an optional field for what is left out. */
        <T> List<@Nullable T> read(T blank, boolean optional, BiFunction<Node, Site, @Nullable T> reader) {
            Site declared = linker.site(CollectionKinds.KIND, collection.id())
                    .child("fields")
                    .child(name)
                    .child("default");
            T fallback = part.fallback() == null ? blank : cell(part.fallback(), declared, blank, reader);
            List<@Nullable T> cells = new ArrayList<>();
            for (String id : collection.entities().ids) {
                Node entry = collection.entry(id);
                Node own = entry.field(name);
                Site site = linker.site(collection.id(), id);
                if (own == null
                        && !optional
                        && part.fallback() == null
                        && Spelling.nearest(
                                        name,
                                        entry.fields().keySet().stream()
                                                .filter(other -> !isDeclared(other))
                                                .toList())
                                .isEmpty()) {
                    linker.findings.add(
                            site.entry(),
                            entry.key()
                                    .mistake(site.key() + " needs the field \"" + name
                                            + "\", unless collections.json gives that a \"default\""));
                }
                cells.add(own == null ? fallback : cell(own, site.child(name), blank, reader));
            }
            return cells;
        }

        /** A field that is not, and is near to one that is missing, is reported as the slip that it is. */
        private boolean isDeclared(String field) {
            return outline.kinds.containsKey(collection.id())
                    || collection.node().listed("fields").stream().anyMatch(fields -> fields.field(field) != null)
                    || collection.entities().columns.containsKey(field);
        }

        private <T> T cell(Node node, Site place, T blank, BiFunction<Node, Site, @Nullable T> reader) {
            Site site = place.nested();
            site.links().add(scope -> scope.with(Entities.SELF, collection.entities().entry));
            try {
                return requireNonNullElse(reader.apply(node, site), blank);
            } catch (Mistake mistake) {
                linker.findings.add(site.entry(), mistake);
                return blank;
            }
        }
    }

    /** Lets formulas read the numbers, flags, ids and texts of a plugin's own entries. */
    void borrow(Entities entities) {
        Class<?> type = requireNonNull(outline.kinds.get(entities.id));
        RecordShape shape = RecordShape.of(type);
        for (int i = 0; i < shape.parts().size(); i++) {
            Component field = Component.of(shape.parts().get(i));
            Type plain = Type.of(field.type().raw());
            List<@Nullable Object> values = new ArrayList<>();
            for (String id : entities.ids) {
                Record entry = outline.records.get(Site.entry(entities.id, id));
                entities.broken |= entry == null;
                values.add(type.isInstance(entry) ? shape.read(entry, i) : null);
            }
            if (field.type().raw() == Phrase.class) {
                List<@Nullable Phrase> phrases = new ArrayList<>();
                values.forEach(value -> phrases.add((Phrase) value));
                entities.columns.putIfAbsent(field.name(), new Column.Texts(phrases));
            } else if (plain != null && (plain.isNumeric() || plain == Type.ID)) {
                values.replaceAll(value -> value == null
                        ? null
                        : Data.EMPTY.with(field.name(), value).get(field.name()));
                entities.columns.putIfAbsent(field.name(), new Column.Constants(plain, values));
            }
        }
    }
}
