package dev.wayfare.core.json;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and where it was written. An object keeps its null members, since in a patch they remove things.
 *
 * @param value null, or a Boolean, Double, String, List of nodes or Map of nodes
 * @param at where the value is; for a merged object, where the last patch to it is
 * @param key where its name is, or the same as {@code at} if it has none
 */
public record Node(@Nullable Object value, Spot at, Spot key) {
    /** The members of an object that stands where a list is expected, and changes the list that is there. */
    public static final List<String> LIST_CHANGES = List.of("$replace", "$remove", "$prepend", "$append");

    /** The members of an object that replaces what it is merged into. */
public static final class Whole extends LinkedHashMap<String, Node> {}

/** An object with one member or none, as if it were written at a spot. */
    public static Node object(Spot at, Map<String, Node> members) {
        return new Node(members, at, at);
    }

    public boolean isObject() {
        return value instanceof Map;
    }

    /** An object's members, with the nulls. */
    @SuppressWarnings("unchecked")
    public Map<String, Node> members() {
        return (Map<String, Node>) as(Map.class, "an object in { }");
    }

    /** An object's members that are not null. */
    public Map<String, Node> fields() {
        Map<String, Node> fields = new LinkedHashMap<>(members());
        fields.values().removeIf(node -> node.value == null);
        return fields;
    }

    /** An object's member, unless it is missing or null. */
    public @Nullable Node field(String name) {
        Node member = members().get(name);
        return member == null || member.value == null ? null : member;
    }

    /** A list's items. Anything else counts as a list of one. */
    @SuppressWarnings("unchecked")
    public List<Node> items() {
        return value instanceof List<?> list ? (List<Node>) list : changesList() ? changed(List.of()) : List.of(this);
    }

    public String string() {
        return as(String.class, "text in quotes");
    }

    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    public double number() {
        return as(Double.class, "a number");
    }

    /** A number with no fraction, such as 12 or 12.0, no further from 0 than {@code limit}. */
    public long whole(long limit) {
        double number = number();
        if (number != Math.rint(number) || Math.abs(number) > (double) limit) {
            throw at.mistake("expected a whole number from -" + limit + " to " + limit + ", but found " + describe());
        }
        return (long) number;
    }

    /** Applies a JSON Merge Patch (RFC 7396), and tells {@code replaced} of each old value and what changes or replaces it. */
    public Node merge(Node patch, BiConsumer<Node, Node> replaced) {
        if (patch.changesList()) {
            replaced.accept(this, patch);
            return new Node(patch.changed(value == null ? List.of() : items()), patch.at, patch.key);
        } else if (!isObject() || changesList() || !patch.isObject() || patch.value instanceof Whole) {
            replaced.accept(this, patch);
            return patch;
        }
        Map<String, Node> merged = new LinkedHashMap<>(members());
        patch.members().forEach((name, node) -> merged.merge(name, node, (old, given) -> old.merge(given, replaced)));
        return new Node(merged, patch.at, key);
    }

    /** Whether it is an object of nothing but {@link #LIST_CHANGES}. */
    public boolean changesList() {
        return value instanceof Map<?, ?> members && !members.isEmpty() && LIST_CHANGES.containsAll(members.keySet());
    }

    private List<Node> changed(List<Node> old) {
        List<Node> items = new ArrayList<>(listed("$prepend"));
        (members().containsKey("$replace") ? listed("$replace") : old)
                .stream()
                        .filter(item -> listed("$remove").stream().noneMatch(item::saysTheSame))
                        .forEach(items::add);
        items.addAll(listed("$append"));
        return items;
    }

    /** The items of a member, or none if it is missing. */
    public List<Node> listed(String name) {
        Node member = field(name);
        return member == null ? List.of() : member.items();
    }

    /** Whether two values are equal, wherever they are written. Spaces within a string do not count. */
    public boolean saysTheSame(Node other) {
        if (isObject() && other.isObject()) {
            return fields().keySet().equals(other.fields().keySet())
                    && fields().entrySet().stream()
                            .allMatch(member ->
                                    member.getValue().saysTheSame(requireNonNull(other.field(member.getKey()))));
        } else if (value instanceof List<?> list && other.value instanceof List<?> others) {
            return list.size() == others.size()
                    && IntStream.range(0, list.size())
                            .allMatch(i ->
                                    items().get(i).saysTheSame(other.items().get(i)));
        }
        return (value instanceof String text && other.value instanceof String another)
                ? text.replace(" ", "").equals(another.replace(" ", ""))
                : Objects.equals(value, other.value);
    }

    /** This object with one member added or replaced. */
    public Node with(String name, Node member) {
        Map<String, Node> changed = new LinkedHashMap<>(members());
        changed.put(name, member);
        return new Node(changed, at, key);
    }

    /** A mistake that says what should have been here instead. */
    public Mistake expected(String what) {
        return at.mistake("expected " + what + ", but found " + describe());
    }

    private <T> T as(Class<T> type, String what) {
        if (!type.isInstance(value)) {
            throw expected(what);
        }
        return type.cast(value);
    }

    private String describe() {
        if (value instanceof String text) {
            return "the text " + Spelling.quote(text);
        } else if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toString();
        }
        return isObject() ? "an object" : value instanceof List ? "a list" : String.valueOf(value);
    }

    /** The value as maps, lists, strings, doubles and booleans. */
    public @Nullable Object plain() {
        if (isObject()) {
            Map<String, @Nullable Object> plain = new LinkedHashMap<>();
            fields().forEach((name, field) -> plain.put(name, field.plain()));
            return plain;
        }
        return value instanceof List ? items().stream().map(Node::plain).toList() : value;
    }
}
