package dev.wayfare.api;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Converts between records and the plain values that {@link Data} holds. */
final class Records {
    /** A long up to this size is exact as a double. A larger one is kept as its digits. */
    private static final long EXACT = 1L << 53;

    private record Component(String name, Type type, boolean optional, Method accessor) {}

    private record Shape(List<Component> components, Constructor<?> constructor) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<Component> components = new ArrayList<>();
            List<Class<?>> types = new ArrayList<>();
            for (RecordComponent part : type.getRecordComponents()) {
                Method accessor = part.getAccessor();
                accessor.setAccessible(true);
                boolean optional = part.getAnnotatedType().isAnnotationPresent(Nullable.class);
                components.add(new Component(part.getName(), part.getGenericType(), optional, accessor));
                types.add(part.getType());
            }
            try {
                Constructor<?> constructor = type.getDeclaredConstructor(types.toArray(Class<?>[]::new));
                constructor.setAccessible(true);
                return new Shape(components, constructor);
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private Records() {}

    static Object toPlain(@Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException("a null cannot be saved here");
        } else if ((value instanceof Double boxed && Double.isFinite(boxed))
                || value instanceof String
                || value instanceof Boolean
                || value instanceof Data
                || value instanceof Text) {
            return value;
        } else if (value instanceof Long whole && (whole > EXACT || whole < -EXACT)) {
            return whole.toString();
        } else if (value instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) {
                throw new IllegalArgumentException(number + " is not a finite number");
            }
            return number.doubleValue();
        } else if (value instanceof Enum<?> constant) {
            return word(constant);
        } else if (value instanceof Record record) {
            return toData(record);
        } else if (value instanceof Map<?, ?> map) {
            return toData(map);
        } else if (value instanceof List<?> list) {
            return list.stream().map(Records::toPlain).toList();
        } else if (value instanceof Set<?> set) {
            return set.stream().sorted().map(Records::toPlain).toList();
        }
        throw new IllegalArgumentException("a " + value.getClass().getSimpleName()
                + " cannot be saved: use numbers, booleans, strings, enums, texts, records, lists, sets and maps");
    }

    static Data toData(Record record) {
        List<Component> components = SHAPES.get(record.getClass()).components();
        String[] names = new String[components.size()];
        Object[] values = new Object[names.length];
        int count = 0;
        try {
            for (Component component : components) {
                Object value = component.accessor().invoke(record);
                if (value != null) {
                    names[count] = component.name();
                    values[count++] = toPlain(value);
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot read " + record.getClass().getSimpleName(), e);
        }
        return count == names.length
                ? new Data(names, values)
                : new Data(Arrays.copyOf(names, count), Arrays.copyOf(values, count));
    }

    static Data toData(Map<?, ?> map) {
        Map<String, Object> sorted = new TreeMap<>();
        map.forEach((key, value) -> {
            if (!(key instanceof String name)) {
                throw new IllegalArgumentException("a map that is saved must have strings as keys, not " + key);
            }
            if (value != null) {
                sorted.put(name, toPlain(value));
            }
        });
        return new Data(sorted.keySet().toArray(String[]::new), sorted.values().toArray());
    }

    static <T> T toRecord(Data data, Class<T> type) {
        Shape shape = SHAPES.get(type);
        Object[] arguments = new Object[shape.components().size()];
        for (int i = 0; i < arguments.length; i++) {
            Component component = shape.components().get(i);
            Object value = data.get(component.name());
            if (value != null) {
                arguments[i] = fromPlain(value, component.type(), component.name());
            } else if (!component.optional()) {
                throw new IllegalArgumentException("\"" + component.name() + "\" is missing");
            }
        }
        try {
            return type.cast(shape.constructor().newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw new IllegalArgumentException(cause.getMessage(), cause);
        }
    }

    private static Object fromPlain(Object value, Type type, String name) {
        Object result = type instanceof ParameterizedType generic
                ? collection(value, generic, name)
                : type instanceof Class<?> simple ? single(value, simple) : null;
        if (result == null) {
            String shown = value instanceof Data || value instanceof List ? "a list or an object" : value.toString();
            throw new IllegalArgumentException("\"" + name + "\" should be "
                    + type.getTypeName().replaceAll("[\\w.]*[.$]", "") + ", not " + shown);
        }
        return result;
    }

    private static @Nullable Object single(Object value, Class<?> type) {
        if (type.isInstance(value) || (type == boolean.class && value instanceof Boolean)) {
            return value;
        } else if (value instanceof Double number) {
            return number(number, type);
        } else if (value instanceof String digits
                && digits.matches("-?\\d{16,19}")
                && (type == long.class || type == Long.class)) {
            return Long.valueOf(digits);
        } else if (value instanceof Data data && type.isRecord()) {
            return toRecord(data, type);
        } else if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(constant -> word((Enum<?>) constant).equals(value))
                    .findFirst()
                    .orElse(null);
        }
        return null;
    }

    private static @Nullable Object number(double number, Class<?> type) {
        if (type == double.class) {
            return number;
        } else if (type == float.class || type == Float.class) {
            return (float) number;
        } else if ((type == int.class || type == Integer.class) && number == (int) number) {
            return (int) number;
        } else if ((type == long.class || type == Long.class) && number == Math.rint(number)) {
            return (long) number;
        }
        return null;
    }

    private static @Nullable Object collection(Object value, ParameterizedType type, String name) {
        Type[] arguments = type.getActualTypeArguments();
        if (value instanceof Data data && type.getRawType().equals(Map.class)) {
            Map<String, Object> map = new TreeMap<>();
            data.forEach((key, item) -> map.put(key, fromPlain(item, arguments[1], name)));
            return Collections.unmodifiableMap(map);
        } else if (value instanceof List<?> list) {
            List<Object> items = list.stream()
                    .map(item -> fromPlain(item, arguments[0], name))
                    .toList();
            if (type.getRawType().equals(List.class)) {
                return items;
            } else if (type.getRawType().equals(Set.class)) {
                return Collections.unmodifiableSet(new LinkedHashSet<>(items));
            }
        }
        return null;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
