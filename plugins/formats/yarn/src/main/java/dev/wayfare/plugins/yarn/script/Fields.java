package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of content that is being written. */
final class Fields {
    private final Map<String, Format.Item> fields = new LinkedHashMap<>();
    private final Format.Place place;

    Fields(At at) {
        place = at.place();
    }

    /** Sets a field to an item, a list of items, other fields or a plain value. Null removes what an earlier mod set. */
    Fields set(String name, @Nullable Object value) {
        fields.put(
                name,
                value instanceof Format.Item item
                        ? item
                        : value instanceof Fields object
                                ? object.item()
                                : new Format.Item(
                                        value instanceof Integer whole ? (Object) whole.doubleValue() : value, place));
        return this;
    }

    /** Sets a field, unless it would be false, null or empty. */
    Fields maybe(String name, @Nullable Object value) {
        return value == null
                        || value.equals(false)
                        || value.equals(List.of())
                        || (value instanceof Fields object && object.isEmpty())
                ? this
                : set(name, value);
    }

    /** This object, to take the place of an earlier mod's rather than patch it. */
    Format.Item whole() {
        return new Format.Item(new Format.Whole(fields), place);
    }

    boolean isEmpty() {
        return fields.isEmpty();
    }

    Format.Item item() {
        return new Format.Item(fields, place);
    }

    static Format.Item word(At at) {
        return new Format.Item(at.text(), at.place());
    }
}
