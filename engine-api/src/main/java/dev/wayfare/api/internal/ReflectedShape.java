package dev.wayfare.api.internal;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shape of a record, as reflection finds it. */
final class ReflectedShape implements RecordShape {
    private static final ClassValue<RecordShape> KNOWN = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> record) {
            return new ReflectedShape(record);
        }
    };

    private final List<Part> parts;
    private final Method[] accessors;
    private final Constructor<?> constructor;

    private ReflectedShape(Class<?> record) {
        RecordComponent[] components = record.getRecordComponents();
        parts = Arrays.stream(components).map(ReflectedShape::part).toList();
        accessors = Arrays.stream(components).map(RecordComponent::getAccessor).toArray(Method[]::new);
        try {
            constructor = record.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
        Method.setAccessible(accessors, true);
        constructor.setAccessible(true);
    }

    static RecordShape of(Class<?> record) {
        return KNOWN.get(record);
    }

    private static Part part(RecordComponent component) {
        return new Part(
                component.getName(),
                declared(component.getGenericType()),
                component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                List.of(component.getAnnotations()));
    }

    /** A type variable or a wildcard stands as Void, which no value fits. */
    private static Declared declared(Type type) {
        if (type instanceof ParameterizedType generic) {
            List<Declared> arguments = Arrays.stream(generic.getActualTypeArguments())
                    .map(ReflectedShape::declared)
                    .toList();
            return new Declared((Class<?>) generic.getRawType(), arguments, type.getTypeName());
        }
        return new Declared(type instanceof Class<?> simple ? simple : Void.class, List.of(), type.getTypeName());
    }

    @Override
    public List<Part> parts() {
        return parts;
    }

    @Override
    public @Nullable Object read(Record record, int part) {
        try {
            return accessors[part].invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot read " + record.getClass().getSimpleName(), e);
        }
    }

    @Override
    public Record build(@Nullable Object[] arguments) {
        try {
            return (Record) constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }
}
