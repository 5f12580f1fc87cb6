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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and where it was written. An object keeps its null members, since in a patch they remove things.
 *
 * @param value null, or a Boolean, Double, String, List of nodes or Map of nodes
 * @param at where the value is; for a merged object, where the last patch to it is
 * @param key where its name is, or the same as {@code at} if it has none
 * @param untyped its other readings, if its format leaves the type open
 */
public record Node(
        @Nullable Object value, Spot at, Spot key, @Nullable Untyped untyped) {
    /** The members of an object that stands where a list is expected, and changes the list that is there. */
    public static final List<String> LIST_CHANGES = List.of("$replace", "$remove", "$prepend", "$append");

    /** The members of an object that replaces what it is merged into. */
    public static final class Whole extends LinkedHashMap<String, Node> {}

    public Node(@Nullable Object value, Spot at, Spot key) {
        this(value, at, key, null);
    }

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
        if (untyped != null && !untyped.items().isEmpty()) {
            return untyped.items();
        }
        return value instanceof List<?> list ? (List<Node>) list : changesList() ? changed(List.of()) : List.of(this);
    }

    /** A text's wordings. The lines of a cell are one wording. */
    public List<Node> wordings() {
        return untyped != null ? List.of(this) : items();
    }

    public String string() {
        return untyped != null ? untyped.text() : as(String.class, "text in quotes");
    }

    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    public double number() {
        if (untyped != null && untyped.doubt() != null) {
            throw at.mistake(untyped.doubt());
        }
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
        if (patch.at.isCell() && Untyped.repeats(patch, this)) {
            // A table is copied whole to change a cell or two. The rest stays its author's, and keeps its translations.
            return this;
        } else if (patch.changesList()) {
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
        return Objects.equals(value, other.value)
                || (isString()
                        && other.isString()
                        && string().replace(" ", "").equals(other.string().replace(" ", "")));
    }

    private boolean isString() {
        return value instanceof String || untyped != null;
    }

    /** The text of the file that it is in, or for a table, that of each cell in it. */
    public Stream<String> written() {
        Stream<Node> parts = !at.isCell()
                ? Stream.of()
                : isObject() ? members().values().stream() : value instanceof List ? items().stream() : Stream.of();
        return Stream.concat(
                Stream.of(at.source(), key.source()).distinct().map(Source::text), parts.flatMap(Node::written));
    }

    /** This object with one member added or replaced. */
    public Node with(String name, Node member) {
        Map<String, Node> changed = new LinkedHashMap<>(members());
        changed.put(name, member);
        return new Node(changed, at, key);
    }

    /** A mistake that says what should have been here instead. */
    public Mistake expected(String what) {
        boolean numbered = at.isCell() && isObject() && members().containsKey("1");
        return at.mistake("expected " + what + ", but found " + describe()
                + (numbered ? ". The columns of a list are numbered from 0" : ""));
    }

    private <T> T as(Class<T> type, String what) {
        if (!type.isInstance(value)) {
            throw expected(what);
        }
        return type.cast(value);
    }

    private String describe() {
        if (value instanceof String || (untyped != null && untyped.doubt() != null)) {
            return "the text " + Spelling.quote(string());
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
