package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Field;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one component of a content record is read: see {@link Field}.
 *
 * @param fallback null if there is none
 * @param given null if there is none
 */
record Component(
        String name,
        java.lang.reflect.Type type,
        boolean nullable,
        @Nullable String fallback,
        String refers,
        @Nullable Class<?> given) {

    private static final Map<Class<?>, String> IMPLIED = Map.of(
            boolean.class, "false",
            Condition.class, "true",
            Requirement.class, "true",
            Effect.class, "[]",
            List.class, "[]",
            Map.class, "{}");

    static Component of(RecordComponent part) {
        Field field = part.getAnnotation(Field.class);
        boolean nullable = part.getAnnotatedType().isAnnotationPresent(Nullable.class);
        String implied = nullable ? null : IMPLIED.get(part.getType());
        if (field == null) {
            return new Component(part.getName(), part.getGenericType(), nullable, implied, "", null);
        }
        return new Component(
                field.name().isEmpty() ? part.getName() : field.name(),
                part.getGenericType(),
                nullable,
                field.fallback().isEmpty() ? implied : field.fallback(),
                field.refers(),
                field.given() == Record.class ? null : field.given());
    }

    /** Whether it receives the entry's id instead of a field. */
    boolean isId() {
        return name.equals("id") && type.equals(String.class);
    }
}
