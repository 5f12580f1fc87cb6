package dev.wayfare.core.tools;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Cast;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Format;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Page;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Voice;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.content.CollectionEntry;
import dev.wayfare.core.content.Component;
import dev.wayfare.core.content.Fields;
import dev.wayfare.core.content.Ordering;
import dev.wayfare.core.content.Outline;
import dev.wayfare.core.content.PageEntry;
import dev.wayfare.core.content.Picture;
import dev.wayfare.core.content.Repeat;
import dev.wayfare.core.content.Rules;
import dev.wayfare.core.content.Value;
import dev.wayfare.core.formula.Column;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.game.LoadedEngine;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.mods.Descriptor;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * JSON Schemas (draft 7) for the kinds that plugins declare, as plain maps and lists. Any entry may be a patch, so no
 * field is required and each may be null.
 */
public final class Schemas {
    private static final Map<Class<?>, Map<String, Object>> LEAVES = Map.of(
            Formula.class,
            described("A formula", "string", "number", "boolean"),
            Condition.class,
            described("A condition", "string", "boolean"),
            Requirement.class,
            described("A condition", "string", "boolean"),
            Node.class,
            described("A plain value or a formula", "string", "number", "boolean", "array"),
            Stat.class,
            described("The name of a stat", "string"),
            Effect.class,
            oneOrMany(described("An effect, such as: x += 1", "string")),
            Phrase.class,
            oneOrMany(described("A text. It can show a stat, a value or a local as {name}", "string")),
            Picture.class,
            described("A file under assets/, or a formula that gives one", "string"),
            Voice.class,
            described("A name, or an entry of a collection", "string"),
            Repeat.class,
            described("Entries, such as: i in items where i.held > 0", "string"));

    private final Map<String, Object> definitions = new TreeMap<>();

    private final Map<Class<?>, Map<String, Object>> fields = new HashMap<>();

    private Schemas() {}

    /** A schema for each kind that any of these engines reads, and one under {@code mod} for {@code mod.json}. */
    public static Map<String, Map<String, Object>> of(List<Engine> engines) {
        Map<String, Map<String, Object>> schemas = new TreeMap<>();
        Map<String, Class<?>> rules = new TreeMap<>();
        for (Engine engine : engines) {
            Outline outline = ((LoadedEngine) engine).outline();
            rules.putAll(outline.rules);
            outline.kinds.forEach((kind, type) -> {
                if (Format.Compiled.class.isAssignableFrom(type)) {
                    return;
                }
                Schemas schema = new Schemas();
                schemas.put(kind, schema.file(Map.of(), schema.of(type)));
                outline.extensions
                        .getOrDefault(kind, List.of())
                        .forEach(more -> schema.addFields(more, schema.fields.getOrDefault(type, new HashMap<>())));
                schema.fields.getOrDefault(type, new HashMap<>()).putAll(schema.collected(kind, outline));
            });
            outline.collected.keySet().stream()
                    .filter(kind -> !outline.kinds.containsKey(kind))
                    .forEach(kind -> {
                        Schemas schema = new Schemas();
                        schemas.put(kind, schema.file(Map.of(), object(schema.collected(kind, outline), false)));
                    });
        }
        Schemas schema = new Schemas();
        Map<String, Object> entries = new TreeMap<>();
        rules.forEach((plugin, type) -> entries.put(plugin, schema.of(type)));
        schemas.put(Rules.KIND, schema.file(entries, true));
        schemas.put("mod", descriptor());
        return schemas;
    }

    /** The fields and stats that a collection gives the entries of a kind. */
    private Map<String, Object> collected(String kind, Outline outline) {
        Map<String, Object> own = new TreeMap<>();
        for (String name : outline.collected.getOrDefault(kind, Set.of())) {
            Column column =
                    requireNonNull(outline.collections.get(kind)).columns.get(name);
            own.put(
                    name,
                    column instanceof Column.Constants constants
                            ? plain(constants.type())
                            : column instanceof Column.Stats stats
                                    ? plain(stats.type())
                                    : of(column instanceof Column.Texts ? Phrase.class : Effect.class));
        }
        return own;
    }

    private Map<String, Object> plain(Type type) {
        if (type.of == null) {
            return of(type == Type.NUMBER ? double.class : type == Type.FLAG ? boolean.class : String.class);
        }
        Map<String, Object> entry = anyOf(typed(), Map.of("enum", List.copyOf(new TreeSet<>(type.of.admitted))));
        return type.isList() ? oneOrMany(entry) : entry;
    }

    private static Map<String, Object> descriptor() {
        Map<String, Object> fields = new TreeMap<>();
        Descriptor.FIELDS.forEach(field -> fields.put(
                field,
                switch (field) {
                    case "setting", "auto" -> typed("boolean");
                    case "ticksPerSecond", "rank", "players" -> typed("number");
                    case "plugins", "conflicts", "replaces", "standsFor" -> oneOrMany(typed("string"));
                    case "requires", "optional" ->
                        object(Map.of(), described("A range, such as * or ^1.2.0", "string"));
                    case "renames" -> object(Map.of(), object(Map.of(), typed("string")));
                    default -> typed("string");
                }));
        Map<String, Object> schema = new Schemas().file(fields, false);
        schema.put("required", List.of("id", "version"));
        return schema;
    }

    private Map<String, Object> file(Map<String, Object> named, Object others) {
        Map<String, Object> entries = new TreeMap<>(named);
        entries.put("$schema", typed("string"));
        Map<String, Object> schema = object(entries, others);
        schema.put("$schema", "http://json-schema.org/draft-07/schema#");
        schema.put("definitions", definitions);
        // These two tell VS Code that it may allow what the engine does.
        schema.put("allowComments", true);
        schema.put("allowTrailingCommas", true);
        return schema;
    }

    private Map<String, Object> of(RecordShape.Declared type) {
        List<RecordShape.Declared> arguments = type.arguments();
        if (arguments.isEmpty()) {
            return of(type.raw());
        }
        Map<String, Object> items = of(arguments.get(arguments.size() - 1));
        return arguments.size() == 1
                ? oneOrMany(items)
                : arguments.get(1).raw() == Phrase.class
                        ? anyOf(object(Map.of(), items), typed("array"))
                        : object(Map.of(), items);
    }

    private Map<String, Object> of(Class<?> simple) {
        if (LEAVES.containsKey(simple)) {
            return LEAVES.get(simple);
        } else if (simple == Page.class) {
            return anyOf(described("The id of a page", "string"), of(PageEntry.class));
        } else if (simple == Cast.class) {
            return object(Map.of(), of(Repeat.class));
        } else if (simple == CollectionEntry.Part.class) {
            return anyOf(
                    described("A type, a collection, or a collection in brackets", "string", "array"), record(simple));
        } else if (simple == Value.Entry.class || simple == Value.Term.class) {
            return anyOf(of(Formula.class), record(simple));
        } else if (RecordShape.exists(simple)) {
            return record(simple);
        } else if (simple.isEnum()) {
            return anyOf(
                    typed(), Map.of("enum", List.copyOf(Fields.constants(simple).keySet())));
        }
        return typed(
                switch (simple.getSimpleName().toLowerCase(Locale.ROOT)) {
                    case "string" -> "string";
                    case "boolean" -> "boolean";
                    case "double" -> "number";
                    default -> "integer";
                });
    }

    private Map<String, Object> record(Class<?> type) {
        String name = type.getName().replace('$', '.');
        if (definitions.putIfAbsent(name, true) == null) {
            Map<String, Object> own = new LinkedHashMap<>();
            fields.put(type, own);
            addFields(type, own);
            own.put(Ordering.BEFORE, described("The id to stand in front of", "string"));
            own.put(Ordering.AFTER, described("The id to stand behind", "string"));
            definitions.put(name, object(own, false));
        }
        return Map.of("$ref", "#/definitions/" + name);
    }

    private static Map<String, Object> object(Map<String, Object> named, Object others) {
        Map<String, Object> schema = typed("object");
        schema.put("properties", named);
        schema.put("additionalProperties", others);
        return schema;
    }

    private static Map<String, Object> oneOrMany(Map<String, Object> item) {
        Map<String, Object> list = typed("array");
        list.put("items", item);
        Map<String, Object> items = anyOf(item, list);
        Map<String, Object> changes = new TreeMap<>();
        Node.LIST_CHANGES.forEach(change -> changes.put(change, items));
        return Map.of("anyOf", List.of(item, list, object(changes, false)));
    }

    private static Map<String, Object> anyOf(Map<String, Object> first, Map<String, Object> second) {
        return Map.of("anyOf", List.of(first, second));
    }

    private static Map<String, Object> described(String description, String... types) {
        Map<String, Object> schema = typed(types);
        schema.put("description", description);
        return schema;
    }

    private static Map<String, Object> typed(String... types) {
        return new TreeMap<>(Map.of(
                "type", Stream.concat(Stream.of(types), Stream.of("null")).toList()));
    }

    private void addFields(Class<?> record, Map<String, Object> into) {
        Component.written(record).forEach(component -> into.putIfAbsent(component.name(), of(component.type())));
    }
}
