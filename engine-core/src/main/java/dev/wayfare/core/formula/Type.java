package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.api.Text;
import dev.wayfare.api.internal.RecordShape;
import org.jspecify.annotations.Nullable;

/** What a formula or a name can be. */
public enum Type {
    NUMBER("a number"),
    FLAG("true or false"),
    ID("an id in quotes"),
    /** Words, which only a text can show. */
    TEXT("a text"),
    /** A record, whose fields are reached with a dot. */
    GROUP("a group of fields");

    private final String words;

    Type(String words) {
        this.words = words;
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

    @Override
    public String toString() {
        return words;
    }
}
