package dev.wayfare.browser;

import dev.wayfare.api.Field;
import dev.wayfare.api.internal.RecordShape;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shape of a record, from the tables that were compiled into the page. */
public final class CompiledShape implements RecordShape {
    @SuppressWarnings("BadAnnotationImplementation") // it is only ever read
    private record Written(
            String name,
            String fallback,
            String refers,
            String keys,
            Class<? extends Record> given,
            boolean inline,
            boolean opens,
            boolean scope)
            implements Field {
        @Override
        public Class<Field> annotationType() {
            return Field.class;
        }
    }

    private static final IdentityHashMap<Class<?>, RecordShape> KNOWN = new IdentityHashMap<>();

    private final int number;
    private final List<Part> parts;

    private CompiledShape(Class<?> record) {
        number = Compiled.record(record.getName());
        if (number < 0) {
            throw new IllegalArgumentException("a " + record.getName() + " cannot be saved or read from content");
        }
        parts = List.of(Compiled.parts(number));
    }

    public static RecordShape of(Class<?> record) {
        RecordShape shape = KNOWN.get(record);
        if (shape == null) {
            shape = new CompiledShape(record);
            KNOWN.put(record, shape);
        }
        return shape;
    }

    // The tables call these.

    static Declared simple(Class<?> raw) {
        return Declared.of(raw);
    }

    static Declared generic(Class<?> raw, String name, Declared[] arguments) {
        return new Declared(raw, List.of(arguments), name);
    }

    static Part part(String name, Declared type, boolean nullable) {
        return new Part(name, type, nullable, List.of());
    }

    static Part annotated(
            Part part,
            String name,
            String fallback,
            String refers,
            String keys,
            Class<? extends Record> given,
            boolean inline,
            boolean opens,
            boolean scope) {
        return new Part(
                part.name(),
                part.type(),
                part.nullable(),
                List.of(new Written(name, fallback, refers, keys, given, inline, opens, scope)));
    }

    @Override
    public List<Part> parts() {
        return parts;
    }

    @Override
    public @Nullable Object read(Record record, int part) {
        return Compiled.read(number, part, record);
    }

    @Override
    public Record build(@Nullable Object[] arguments) {
        return Compiled.build(number, arguments);
    }
}
