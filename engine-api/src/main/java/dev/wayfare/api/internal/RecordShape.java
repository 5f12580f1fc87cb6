package dev.wayfare.api.internal;

import java.lang.annotation.Annotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record's components, and how to read and build one. All of the engine asks here, so a platform without reflection
 * need only replace {@link #of}.
 */
public interface RecordShape {
    /** A class, with the arguments that a List, a Set or a Map has. {@code name} is how the source spells it. */
    record Declared(Class<?> raw, List<Declared> arguments, String name) {
        /** A class with no arguments. */
        public static Declared of(Class<?> raw) {
            return new Declared(raw, List.of(), raw.getTypeName());
        }
    }

    /** One component of a record. */
    record Part(String name, Declared type, boolean nullable, List<Annotation> annotations) {
        /** Its annotation of that kind, if it has one. */
        public <A extends Annotation> @Nullable A annotation(Class<A> kind) {
            return annotations.stream()
                    .filter(kind::isInstance)
                    .map(kind::cast)
                    .findFirst()
                    .orElse(null);
        }
    }

    /** Whether a class has a shape. */
    static boolean exists(Class<?> type) {
        return type != Record.class && Record.class.isAssignableFrom(type);
    }

    /** The shape of a record class. */
    static RecordShape of(Class<?> record) {
        return ReflectedShape.of(record);
    }

    /** The components, in the order declared. */
    List<Part> parts();

    /** One component of a record. */
    @Nullable
    Object read(Record record, int part);

    /** Calls the canonical constructor, and lets through whatever that throws. */
    Record build(@Nullable Object[] parts);
}
