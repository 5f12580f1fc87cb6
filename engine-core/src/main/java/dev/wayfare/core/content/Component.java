package dev.wayfare.core.content;

import dev.wayfare.api.Author;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.internal.RecordShape;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one component of a content record is read: see {@link Field}.
 *
 * @param fallback null if there is none
 * @param given null if there is none
 */
public record Component(
        String name,
        RecordShape.Declared type,
        boolean nullable,
        @Nullable String fallback,
        String refers,
        String keys,
        @Nullable Class<?> given,
        boolean inline) {

    private static final Map<Class<?>, String> IMPLIED = Map.of(
            boolean.class, "false",
            Condition.class, "true",
            Requirement.class, "true",
            Effect.class, "[]",
            List.class, "[]",
            Map.class, "{}");

    /** The components that stand as fields in a record's object: its own, and those of a page that is inline. */
    public static List<Component> written(Class<?> record) {
        return RecordShape.of(record).parts().stream()
                .map(Component::of)
                .filter(component -> !component.isId() && !component.isAuthor())
                .flatMap(component -> component.inline() ? written(PageEntry.class).stream() : Stream.of(component))
                .toList();
    }

    static Component of(RecordShape.Part part) {
        Field field = part.annotation(Field.class);
        boolean nullable = part.nullable();
        String implied = nullable ? null : IMPLIED.get(part.type().raw());
        if (field == null) {
            return new Component(part.name(), part.type(), nullable, implied, "", "", null, false);
        }
        return new Component(
                field.name().isEmpty() ? part.name() : field.name(),
                part.type(),
                nullable,
                field.fallback().isEmpty() ? implied : field.fallback(),
                field.refers(),
                field.keys(),
                field.given() == Record.class ? null : field.given(),
                field.inline());
    }

    /** Whether it receives the entry's id instead of a field. */
    boolean isId() {
        return name.equals("id") && type.raw() == String.class;
    }

    boolean isAuthor() {
        return type.raw() == Author.class;
    }

    boolean isRequired() {
        return !nullable && fallback == null && !inline && !isId() && !isAuthor();
    }
}
