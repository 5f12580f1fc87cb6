package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Field;
import dev.wayfare.api.Phrase;
import dev.wayfare.core.json.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code collections.json}: what each entry of a collection has, and how they are shown.
 *
 * @param values formulas of {@code it}
 */
public record CollectionEntry(
        Map<String, Part> fields,
        Map<String, Stats.Entry> stats,
        Map<String, Node> values,
        @Nullable Display panel) {
    /** A field. Its type is the name of one, or of a collection, or that in a list. */
    public record Part(
            Node type, @Field(name = "default") @Nullable Node fallback) {}

    record Display(
            @Nullable Phrase title,
            boolean folded,
            Condition when,
            @Nullable Phrase name,
            @Nullable Phrase text,
            @Nullable Picture image) {}

    /** Rewrites each bare type in the long form that patches can add to. */
    static Node spellOut(Node node) {
        Node fields = node.isObject() ? node.field("fields") : null;
        if (fields == null || !fields.isObject()) {
            return node;
        }
        Map<String, Node> spelt = new LinkedHashMap<>(fields.members());
        spelt.replaceAll((name, field) -> field.value() == null || field.isObject()
                ? field
                : new Node(Map.of("type", field), field.at(), field.key()));
        return node.with("fields", new Node(spelt, fields.at(), fields.key()));
    }
}
