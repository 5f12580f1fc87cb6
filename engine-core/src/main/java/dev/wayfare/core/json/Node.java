package dev.wayfare.core.json;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and where it was written. An object keeps its null members, since in a patch they remove things.
 *
 * @param value null, or a Boolean, Double, String, List of nodes or Map of nodes
 * @param at where the value is; for a merged object, where the last patch to it is
 * @param key where its name is, or the same as {@code at} if it has none
 */
public record Node(@Nullable Object value, Spot at, Spot key) {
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
        return value instanceof List<?> list ? (List<Node>) list : List.of(this);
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

    /** Applies a JSON Merge Patch (RFC 7396), and tells {@code replaced} of each old value and the one in its place. */
    public Node merge(Node patch, BiConsumer<Node, Node> replaced) {
        if (!isObject() || !patch.isObject()) {
            replaced.accept(this, patch);
            return patch;
        }
        Map<String, Node> merged = new LinkedHashMap<>(members());
        patch.members().forEach((name, node) -> merged.merge(name, node, (old, given) -> old.merge(given, replaced)));
        return new Node(merged, patch.at, key);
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
}
