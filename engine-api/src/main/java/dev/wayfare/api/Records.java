package dev.wayfare.api;

import dev.wayfare.api.internal.RecordShape;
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
        RecordShape shape = RecordShape.of(record.getClass());
        List<RecordShape.Part> parts = shape.parts();
        String[] names = new String[parts.size()];
        Object[] values = new Object[names.length];
        int count = 0;
        for (int i = 0; i < names.length; i++) {
            Object value = shape.read(record, i);
            if (value != null) {
                names[count] = parts.get(i).name();
                values[count++] = toPlain(value);
            }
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
        RecordShape shape = RecordShape.of(type);
        Object[] arguments = new Object[shape.parts().size()];
        for (int i = 0; i < arguments.length; i++) {
            RecordShape.Part component = shape.parts().get(i);
            Object value = data.get(component.name());
            if (value != null) {
                arguments[i] = fromPlain(value, component.type(), component.name());
            } else if (!component.nullable()) {
                throw new IllegalArgumentException("\"" + component.name() + "\" is missing");
            }
        }
        try {
            return type.cast(shape.build(arguments));
        } catch (RuntimeException | AssertionError objection) {
            throw new IllegalArgumentException(objection.getMessage(), objection);
        }
    }

    private static Object fromPlain(Object value, RecordShape.Declared type, String name) {
        Object result = type.arguments().isEmpty() ? single(value, type.raw()) : collection(value, type, name);
        if (result == null) {
            String shown = value instanceof Data || value instanceof List ? "a list or an object" : value.toString();
            throw new IllegalArgumentException(
                    "\"" + name + "\" should be " + type.name().replaceAll("[\\w.]*[.$]", "") + ", not " + shown);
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
        } else if (value instanceof Data data && RecordShape.exists(type)) {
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

    private static @Nullable Object collection(Object value, RecordShape.Declared type, String name) {
        List<RecordShape.Declared> arguments = type.arguments();
        if (value instanceof Data data && type.raw().equals(Map.class)) {
            Map<String, Object> map = new TreeMap<>();
            data.forEach((key, item) -> map.put(key, fromPlain(item, arguments.get(1), name)));
            return Collections.unmodifiableMap(map);
        } else if (value instanceof List<?> list) {
            List<Object> items = list.stream()
                    .map(item -> fromPlain(item, arguments.get(0), name))
                    .toList();
            if (type.raw().equals(List.class)) {
                return items;
            } else if (type.raw().equals(Set.class)) {
                return Collections.unmodifiableSet(new LinkedHashSet<>(items));
            }
        }
        return null;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
