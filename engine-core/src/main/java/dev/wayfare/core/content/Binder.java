package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Page;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the records that plugins declare from merged JSON. It notes every mistake, and gives null for a bad value. */
final class Binder {
    /** How a record is read, and the names of the fields that its object may have. */
    private record Shape(List<Component> components, List<String> names, RecordShape record) {}

    private record Extra(String kind, String entry, String name, Spot at, List<String> known) {}

    private final Linker linker;
    private final Findings findings;
    private final Entries entries;
    private final Fields fields;
    private final Pages pages;
    private final Outline outline;
    private final Map<Class<?>, Shape> shapes = new HashMap<>();

    /** The fields of entries that their own plugin does not know. A later one may yet add them to the kind. */
    private final List<Extra> extras = new ArrayList<>();

    private final Map<String, Node> fallbacks = new HashMap<>();

    /** What stands for a formula that is left out. Most are, so they share these. */
    private final Map<List<Object>, Object> constants = new HashMap<>();

    Binder(Linker linker, Entries entries, Fields fields, Pages pages, Outline outline) {
        this.linker = linker;
        this.entries = entries;
        this.fields = fields;
        this.pages = pages;
        this.outline = outline;
        findings = linker.findings;
    }

    /** Binds a kind's entries. Their formulas are linked with no names but those of the world. */
    <T extends Record> Map<String, T> kind(String kind, Class<T> type) {
        Map<String, T> bound = new LinkedHashMap<>();
        ordered(kind, type).forEach((id, node) -> {
            T entry = bind(type, own(kind, id, type, node), linker.site(kind, id));
            if (entry != null) {
                bound.put(id, entry);
                outline.rulebook.places.put(entry, new Place(Site.entry(kind, id), node.key()));
            }
        });
        return Collections.unmodifiableMap(bound);
    }

    /** An entry without the fields that its record lacks. One that stands for a required field is left for binding to report. */
    private Node own(String kind, String id, Class<?> type, Node entry) {
        Shape shape = shape(type);
        if (!entry.isObject() || shape.names().containsAll(entry.members().keySet())) {
            return entry;
        }
        List<String> unused =
                shape.names().stream().filter(name -> entry.field(name) == null).toList();
        List<String> needed = shape.components().stream()
                .filter(Component::isRequired)
                .map(Component::name)
                .filter(unused::contains)
                .toList();
        Map<String, Node> members = new LinkedHashMap<>(entry.members());
        entry.fields().forEach((name, field) -> {
            if (!shape.names().contains(name)
                    && (Spelling.nearest(name, needed).isEmpty() || outline.collections.containsKey(kind))) {
                members.remove(name);
                extras.add(new Extra(kind.toLowerCase(Locale.ROOT), Site.entry(kind, id), name, field.key(), unused));
            }
        });
        return new Node(members, entry.at(), entry.key());
    }

    /** Binds only the fields that a record names, of a kind that another plugin owns. {@code extending} adds them to the kind. */
    <T extends Record> Map<String, T> part(String kind, Class<T> type, boolean extending) {
        Shape shape = shape(type);
        if (extending) {
            outline.extensions
                    .computeIfAbsent(kind.toLowerCase(Locale.ROOT), unused -> new ArrayList<>())
                    .add(type);
        }
        boolean optional = extending && shape.components().stream().anyMatch(Component::isRequired);
        Map<String, T> bound = new LinkedHashMap<>();
        Ordering.sort(entries.peek(kind), anchor -> {}, (id, mistake) -> {}).forEach((id, node) -> {
            Map<String, Node> members = new LinkedHashMap<>(node.isObject() ? node.fields() : Map.of());
            members.keySet().retainAll(shape.names());
            T entry = optional && members.isEmpty()
                    ? null
                    : bind(type, new Node(members, node.at(), node.key()), linker.site(kind, id));
            if (entry != null) {
                bound.put(id, entry);
                outline.rulebook.places.put(entry, new Place(Site.entry(kind, id), node.key()));
            }
        });
        return Collections.unmodifiableMap(bound);
    }

    /** Notes the fields of an entry that are not among those known so far. */
    void noteExtras(String kind, String id, Node entry, Set<String> known) {
        entry.fields().forEach((name, field) -> {
            if (!known.contains(name)) {
                extras.add(new Extra(kind, Site.entry(kind, id), name, field.key(), List.of()));
            }
        });
    }

    /** Forgets those of a kind, whose declaration has a mistake. */
    void excuse(String kind) {
        extras.removeIf(extra -> extra.kind().equals(kind));
    }

    /** Binds the path of a file under {@code assets/}, or the empty one for none. */
    String asset(Node node, Site site) {
        if (!node.string().isEmpty()) {
            fields.refer(Field.ASSETS, node.string(), node.at(), site);
        }
        return node.string();
    }

    /** Reports the fields that no plugin has turned out to know, unless one that does not play, or that failed, may have. */
    void checkExtraFields(Dormancy dormancy, boolean complete) {
        for (Extra extra : extras) {
            List<String> known = new ArrayList<>(extra.known());
            known.addAll(outline.collected.getOrDefault(extra.kind(), Set.of()));
            outline.extensions
                    .getOrDefault(extra.kind(), List.of())
                    .forEach(more -> known.addAll(shape(more).names()));
            Mistake unknown = Mistake.unknownField(extra.at(), extra.name(), known);
            if (!known.contains(extra.name())
                    && ((complete && !dormancy.excuses(extra.at())) || unknown.isMisspelling())) {
                findings.add(extra.entry(), unknown);
            }
        }
    }

    /** A kind's entries, unbound, in order. */
    Map<String, Node> ordered(String kind, Class<?> type) {
        Map<String, Node> written = entries.read(kind);
        outline.kinds.put(kind.toLowerCase(Locale.ROOT), type);
        outline.ids.put(kind.toLowerCase(Locale.ROOT), new LinkedHashSet<>(written.keySet()));
        return Ordering.sort(
                written,
                anchor -> unknownAnchor(anchor, written.keySet()),
                (id, mistake) -> findings.add(Site.entry(kind, id), mistake));
    }

    <T> @Nullable T bind(Class<T> type, Node node, Site site) {
        return type.cast(value(RecordShape.Declared.of(type), "", node, site));
    }

    private @Nullable Object value(RecordShape.Declared type, String refers, Node node, Site site) {
        try {
            List<RecordShape.Declared> arguments = type.arguments();
            if (arguments.isEmpty()) {
                return single(type, refers, node, site);
            } else if (type.raw() == List.class) {
                return list(arguments.get(0), refers, node, site);
            } else if (type.raw() == Map.class && arguments.get(0).raw() == String.class) {
                return map(arguments.get(1), refers, node, site);
            }
            throw unreadable(type);
        } catch (Mistake mistake) {
            findings.add(site.entry(), mistake);
            return null;
        }
    }

    private @Nullable Object single(RecordShape.Declared type, String refers, Node node, Site site) {
        Object field = fields.bind(type.raw(), refers, node, site);
        if (field != null) {
            return field;
        } else if (type.raw() == Page.class) {
            return pages.field(node, site, this);
        } else if (type.raw() == Asking.class) {
            Object asking = record(Asking.class, node, site.nested());
            site.links().add(scope -> scope.with(Asking.ANSWER, Asking.typeOf(node)));
            return asking;
        } else if (RecordShape.exists(type.raw())) {
            return record(type.raw(), node, site.nested());
        }
        throw unreadable(type);
    }

    private @Nullable Object list(RecordShape.Declared item, String refers, Node node, Site site) {
        List<@Nullable Object> items = new ArrayList<>();
        for (Node element : node.items()) {
            items.add(value(item, refers, element, site.child(String.valueOf(items.size()))));
        }
        return items.contains(null) ? null : Collections.unmodifiableList(items);
    }

    private @Nullable Object map(RecordShape.Declared item, String refers, Node node, Site site) {
        Map<String, Node> members = node.fields();
        Consumer<Node> unknown =
                pages.isBuiltInJava(site.entry()) ? anchor -> {} : anchor -> unknownAnchor(anchor, members.keySet());
        Map<String, @Nullable Object> items = new LinkedHashMap<>();
        Ordering.sort(members, unknown, (id, mistake) -> findings.add(site.entry(), mistake))
                .forEach((id, element) -> items.put(id, value(item, refers, element, site.child(id))));
        return items.containsValue(null) ? null : Collections.unmodifiableMap(items);
    }

    private void unknownAnchor(Node anchor, Set<String> ids) {
        findings.missing(
                anchor.at(),
                () -> "there is no " + Spelling.quote(anchor.string()) + " here to stand beside."
                        + Spelling.suggest(anchor.string(), ids));
    }

    private @Nullable Object record(Class<?> type, Node node, Site site) {
        Shape shape = shape(type);
        List<Component> components = shape.components();
        int errors = findings.errors.size();
        Set<String> misspelt = checkNames(shape.names(), node, site);
        @Nullable Object[] arguments = new Object[components.size()];
        for (int i = 0; i < arguments.length; i++) {
            Component component = components.get(i);
            if (component.isAuthor()) {
                arguments[i] = new Authorship(
                        node.at(), outline.rulebook.rank(node.at().mod()));
            } else if (!misspelt.contains(component.name())) {
                arguments[i] = component.isId() ? site.id() : component(component, shape, node, site);
            }
        }
        return findings.errors.size() > errors ? null : construct(shape.record(), arguments, node);
    }

    /** Reports unknown fields, and returns the names that they were probably meant to be. */
    private Set<String> checkNames(List<String> names, Node node, Site site) {
        Set<String> meant = new HashSet<>();
        node.fields().forEach((name, field) -> {
            if (!names.contains(name)) {
                // A field that the same mod has written as well is not what was meant.
                List<String> unused = names.stream()
                        .filter(other -> Stream.ofNullable(node.field(other))
                                .noneMatch(there ->
                                        there.at().mod().equals(field.key().mod())))
                        .toList();
                findings.add(site.entry(), Mistake.unknownField(field.key(), name, unused));
                Spelling.nearest(name, unused).ifPresent(meant::add);
            }
        });
        return meant;
    }

    private @Nullable Object component(Component component, Shape shape, Node object, Site site) {
        Class<?> given = component.given();
        if (given != null) {
            site.links().add(scope -> scope.with("", given));
        }
        if (component.inline()) {
            Map<String, Node> members = object.value() instanceof Node.Whole ? new Node.Whole() : new LinkedHashMap<>();
            members.putAll(object.members());
            members.keySet().retainAll(shape(PageEntry.class).names());
            // A record's own field comes before a page's of the same name.
            shape.components().stream().filter(other -> !other.inline()).forEach(other -> members.remove(other.name()));
            return pages.inline(new Node(members, object.at(), object.key()), site, this);
        }
        Node node = object.field(component.name());
        if ((node == null || node.changesList()) && component.fallback() != null) {
            Node parsed = fallbacks.computeIfAbsent(
                    component.fallback(),
                    json -> JsonReader.read(
                            new Source(outline.rulebook.mods.get(outline.rulebook.setting), null, json)));
            if (node == null && isConstant(component.type().raw(), parsed)) {

                return constants.computeIfAbsent(
                        List.of(component.type().raw(), component.fallback()),
                        unused -> value(component.type(), "", parsed, linker.codeSite()));
            }
            node = node == null
                    ? new Node(parsed.value(), object.key(), object.key())
                    : parsed.merge(node, (was, now) -> {});
        }
        if (node == null) {
            if (!component.nullable()) {
                Node removed = object.members().get(component.name());
                Spot at = removed == null ? object.key() : removed.key();
                findings.add(site.entry(), at.mistake(site.key() + " needs the field \"" + component.name() + "\""));
            }
            return null;
        }
        Object value = value(component.type(), component.refers(), node, site.child(component.name()));
        if (!component.keys().isEmpty() && node.isObject()) {
            node.fields().forEach((id, member) -> fields.refer(component.keys(), id, member.key(), site));
        }
        if (component.refers().equals(Field.EVENTS) && value instanceof String event) {
            fields.hearing(event, site);
        }
        return value;
    }

    private static boolean isConstant(Class<?> type, Node fallback) {
        Object value = fallback.value();
        return (type == Formula.class && value instanceof Double)
                || ((type == Condition.class || type == Requirement.class) && value instanceof Boolean)
                || (type == Effect.class && List.of().equals(value));
    }

    private Shape shape(Class<?> record) {
        return shapes.computeIfAbsent(
                record,
                type -> new Shape(
                        RecordShape.of(type).parts().stream().map(Component::of).toList(),
                        Component.written(type).stream().map(Component::name).toList(),
                        RecordShape.of(type)));
    }

    private static Record construct(RecordShape record, @Nullable Object[] arguments, Node node) {
        try {
            return record.build(arguments);
        } catch (IllegalArgumentException objection) {
            throw node.at().mistake(String.valueOf(objection.getMessage()));
        }
    }

    private static Breach unreadable(RecordShape.Declared type) {
        return new Breach("a content record cannot have a component of type " + type.name());
    }
}
