package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import dev.wayfare.api.internal.RecordShape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a formula or a name can be. There is one object for each type. */
public final class Type {
    public static final Type NUMBER = new Type("a number", null);
    public static final Type FLAG = new Type("true or false", null);

    /** An id or a word. */
    public static final Type ID = new Type("an id in quotes", null);

    /** Words, which only a text can show. */
    public static final Type TEXT = new Type("a text", null);

    /** A record, whose fields are reached with a dot. */
    public static final Type GROUP = new Type("a group of fields", null);

    /** That of something which has a mistake. Whatever uses it is not blamed too. */
    public static final Type UNKNOWN = new Type("something that has a mistake", null);

    /** The collection that it is an entry of, or a list of entries of. An entry's plain value is its id. */
    public final @Nullable Entities of;

    private final String words;

    Type(String words, @Nullable Entities of) {
        this.words = words;
        this.of = of;
    }

    /** The type of a Java class or of a plain value's class, or null if formulas cannot use it. */
    public static @Nullable Type of(Class<?> type) {
        if (type == boolean.class || type == Boolean.class) {
            return FLAG;
        } else if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return NUMBER;
        } else if (type == String.class || type.isEnum()) {
            return ID;
        }
        return type == Text.class ? TEXT : RecordShape.exists(type) || type == Data.class ? GROUP : null;
    }

    /** Those of some names that hold entries, each with the id of their collection. */
    public static Map<String, String> collections(Map<String, Type> names) {
        Map<String, String> collections = new HashMap<>();
        names.forEach((name, type) -> {
            if (type.of != null) {
                collections.put(name, type.of.id);
            }
        });
        return collections;
    }

    public boolean isNumeric() {
        return this == NUMBER || this == FLAG;
    }

    public boolean isEntry() {
        return of != null && of.entry == this;
    }

    public boolean isList() {
        return of != null && of.list == this;
    }

    /** Whether a value from a save is still of this type. */
    public boolean admits(@Nullable Object plain) {
        if (of == null) {
            return plain != null && of(plain.getClass()) == this;
        }
        return isEntry()
                ? plain instanceof String id && of.admits(id)
                : plain instanceof List<?> ids && ids.stream().allMatch(of.entry::admits);
    }

    /** The same type among the collections of another attempt to load. */
    public Type among(Map<String, Entities> collections) {
        Entities same = of == null ? null : collections.get(of.id);
        return same == null ? this : isEntry() ? same.entry : same.list;
    }

    @Override
    public String toString() {
        return words;
    }
}
