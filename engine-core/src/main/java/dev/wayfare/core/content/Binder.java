package dev.wayfare.core.content;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Page;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Stat;
import dev.wayfare.core.json.JsonReader;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Breach;
import dev.wayfare.core.world.Place;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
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
import org.jspecify.annotations.Nullable;

/** Builds the records that plugins declare from merged JSON. It notes every mistake, and gives null for a bad value. */
final class Binder {
    /** How a record is read, and the names of the fields that its object may have. */
    private record Shape(List<Component> components, List<String> names, Constructor<?> constructor) {}

    private final Linker linker;
    private final Findings findings;
    private final Map<Class<?>, Shape> shapes = new HashMap<>();
    private final Map<String, Node> fallbacks = new HashMap<>();

    /** What stands for a formula that is left out. Most are, so they share these. */
    private final Map<List<Object>, Object> constants = new HashMap<>();

    Binder(Linker linker) {
        this.linker = linker;
        findings = linker.findings;
    }

    /** Binds a kind's entries. Their formulas are linked with no names but those of the world. */
    <T extends Record> Map<String, T> kind(String kind, Class<T> type) {
        Map<String, T> bound = new LinkedHashMap<>();
        ordered(kind, type).forEach((id, node) -> {
            T entry = bind(type, node, Site.of(kind, id, linker.roots));
            if (entry != null) {
                bound.put(id, entry);
                linker.rules().places.put(entry, new Place(Site.entry(kind, id), node.key()));
            }
        });
        return Collections.unmodifiableMap(bound);
    }

    /** A kind's entries, unbound, in order. */
    Map<String, Node> ordered(String kind, Class<?> type) {
        Map<String, Node> entries = linker.entries.read(kind);
        linker.outline.kinds.put(kind.toLowerCase(Locale.ROOT), type);
        linker.outline.ids.put(kind.toLowerCase(Locale.ROOT), new LinkedHashSet<>(entries.keySet()));
        return Ordering.sort(
                entries,
                anchor -> unknownAnchor(anchor, entries.keySet()),
                (id, mistake) -> findings.add(Site.entry(kind, id), mistake));
    }

    <T> @Nullable T bind(Class<T> type, Node node, Site site) {
        return type.cast(value(type, "", node, site));
    }

    private @Nullable Object value(Type type, String refers, Node node, Site site) {
        try {
            if (type instanceof ParameterizedType generic) {
                Type[] arguments = generic.getActualTypeArguments();
                if (generic.getRawType().equals(List.class)) {
                    return list(arguments[0], refers, node, site);
                } else if (generic.getRawType().equals(Map.class) && arguments[0].equals(String.class)) {
                    return map(arguments[1], refers, node, site);
                }
            } else if (type instanceof Class<?> simple) {
                return single(simple, refers, node, site);
            }
            throw unreadable(type);
        } catch (Mistake mistake) {
            findings.add(site.entry(), mistake);
            return null;
        }
    }

    private @Nullable Object single(Class<?> type, String refers, Node node, Site site) {
        if (type == String.class) {
            String id = node.string();
            if (!refers.isEmpty()) {
                linker.later(site, scope -> linker.refer(refers, "", id, node.at()));
            }
            return id;
        } else if (type == boolean.class || type == Boolean.class) {
            return node.flag();
        } else if (type == double.class || type == Double.class) {
            return node.number();
        } else if (type == int.class || type == Integer.class) {
            return (int) node.whole(Integer.MAX_VALUE);
        } else if (type == long.class || type == Long.class) {
            return node.whole(Engine.SEEDS);
        } else if (type.isEnum()) {
            return constant(type, node);
        } else if (type == Stat.class) {
            return linker.stat(node.string(), node.at());
        } else if (type == Formula.class) {
            return new LinkedFormula(node, site, linker);
        } else if (type == Condition.class) {
            return new LinkedCondition(node, site, linker);
        } else if (type == Requirement.class) {
            return new Requirement(node, site, linker);
        } else if (type == Effect.class) {
            return new LinkedEffect(node, site, linker);
        } else if (type == Phrase.class) {
            return new LinkedPhrase(node, site, linker);
        } else if (type == Page.class) {
            return linker.pages.field(node, site);
        } else if (type == Node.class) {
            return node;
        } else if (type.isRecord()) {
            return record(type, node, site.nested());
        }
        throw unreadable(type);
    }

    /** An enum's constants, as content spells them. */
    static Map<String, Object> constants(Class<?> type) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (Object constant : type.getEnumConstants()) {
            constants.put(((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'), constant);
        }
        return constants;
    }

    private static Object constant(Class<?> type, Node node) {
        Map<String, Object> constants = constants(type);
        Object found = constants.get(node.string().toLowerCase(Locale.ROOT));
        if (found == null) {
            throw node.at()
                    .mistake("expected one of " + String.join(", ", constants.keySet()) + ", but found "
                            + Spelling.quote(node.string()) + "."
                            + Spelling.nearest(node.string(), constants.keySet())
                                    .map(meant -> " Did you mean \"" + meant + "\"?")
                                    .orElse(""));
        }
        return found;
    }

    private @Nullable Object list(Type item, String refers, Node node, Site site) {
        List<@Nullable Object> items = new ArrayList<>();
        for (Node element : node.items()) {
            items.add(value(item, refers, element, site.child(String.valueOf(items.size()))));
        }
        return items.contains(null) ? null : Collections.unmodifiableList(items);
    }

    private @Nullable Object map(Type item, String refers, Node node, Site site) {
        Map<String, Node> fields = node.fields();
        Consumer<Node> unknown = linker.pages.isBuiltInJava(site.entry())
                ? anchor -> {}
                : anchor -> unknownAnchor(anchor, fields.keySet());
        Map<String, @Nullable Object> items = new LinkedHashMap<>();
        Ordering.sort(fields, unknown, (id, mistake) -> findings.add(site.entry(), mistake))
                .forEach((id, element) -> items.put(id, value(item, refers, element, site.child(id))));
        return items.containsValue(null) ? null : Collections.unmodifiableMap(items);
    }

    private void unknownAnchor(Node anchor, Set<String> ids) {
        if (!linker.lineup.lacksPlugins(anchor.at())) {
            findings.warnings.add(anchor.at()
                    .warning("there is no " + Spelling.quote(anchor.string()) + " here to stand beside."
                            + Spelling.suggest(anchor.string(), ids)));
        }
    }

    private @Nullable Object record(Class<?> type, Node node, Site site) {
        Shape shape = shape(type);
        List<Component> components = shape.components();
        int errors = findings.errors.size();
        Set<String> misspelt = checkNames(shape.names(), node, site);
        @Nullable Object[] arguments = new Object[components.size()];
        for (int i = 0; i < arguments.length; i++) {
            Component component = components.get(i);
            if (!misspelt.contains(component.name())) {
                arguments[i] = component.isId() ? site.id() : component(component, node, site);
            }
        }
        return findings.errors.size() > errors ? null : construct(shape.constructor(), arguments, node);
    }

    /** Reports unknown fields, and returns the names that they were probably meant to be. */
    private Set<String> checkNames(List<String> names, Node node, Site site) {
        Set<String> meant = new HashSet<>();
        node.fields().forEach((name, field) -> {
            if (!names.contains(name)) {
                findings.add(site.entry(), Mistake.unknown(field.key(), Mistake.Lack.NOTHING, "field", name, names));
                Spelling.nearest(name, names).filter(n -> node.field(n) == null).ifPresent(meant::add);
            }
        });
        return meant;
    }

    private @Nullable Object component(Component component, Node object, Site site) {
        Class<?> given = component.given();
        if (given != null) {
            site.links().add(scope -> scope.with("", given));
        }
        if (component.inline()) {
            Map<String, Node> fields = new LinkedHashMap<>(object.members());
            fields.keySet().retainAll(shape(PageEntry.class).names());
            return linker.pages.inline(new Node(fields, object.at(), object.key()), site);
        }
        Node node = object.field(component.name());
        if (node == null && component.fallback() != null) {
            Node parsed = fallbacks.computeIfAbsent(
                    component.fallback(), json -> JsonReader.read(new Source(linker.lineup.setting(), null, json)));
            if (isConstant(component.type(), parsed)) {
                Site everywhere = new Site(Assembly.CODE, "", "", linker.roots);
                return constants.computeIfAbsent(
                        List.of(component.type(), component.fallback()),
                        unused -> value(component.type(), "", parsed, everywhere));
            }
            node = new Node(parsed.value(), object.key(), object.key());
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
            node.fields()
                    .forEach((id, member) ->
                            linker.later(site, scope -> linker.refer(component.keys(), "", id, member.key())));
        }
        if (component.refers().equals(Field.EVENTS) && value instanceof String event) {
            site.links().add(scope -> linker.withPayload(scope, event));
        }
        return value;
    }

    private static boolean isConstant(Type type, Node fallback) {
        Object value = fallback.value();
        return (type == Formula.class && value instanceof Double)
                || ((type == Condition.class || type == Requirement.class) && value instanceof Boolean)
                || (type == Effect.class && List.of().equals(value));
    }

    private Shape shape(Class<?> record) {
        return shapes.computeIfAbsent(record, type -> {
            RecordComponent[] parts = type.getRecordComponents();
            try {
                Constructor<?> constructor = type.getDeclaredConstructor(
                        Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
                constructor.setAccessible(true);
                return new Shape(
                        Arrays.stream(parts).map(Component::of).toList(),
                        Component.written(type).stream().map(Component::name).toList(),
                        constructor);
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static Object construct(Constructor<?> constructor, @Nullable Object[] arguments, Node node) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof IllegalArgumentException objection) {
                throw node.at().mistake(String.valueOf(objection.getMessage()));
            }
            throw new IllegalStateException(
                    "cannot build " + constructor.getName(), requireNonNullElse(e.getCause(), e));
        }
    }

    private static Breach unreadable(Type type) {
        return new Breach("a content record cannot have a component of type " + type.getTypeName());
    }
}
