package dev.wayfare.api;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Immutable named values: the arguments of a text, the context of a page, the payload of an event. This is the form
 * in which records are saved.
 *
 * <p>A value is a finite Double, Boolean, String, {@link Text}, Data or a List of these. Other numbers, enums, records, sets
 * and maps with string keys are converted on the way in, and nulls are left out. Anything else is refused with an
 * IllegalArgumentException.
 */
public final class Data {
    /** No values. */
    public static final Data EMPTY = new Data(new String[0], new Object[0]);

    private final String[] names;
    private final Object[] values;

    Data(String[] names, Object[] values) {
        this.names = names;
        this.values = values;
    }

    /** A record's components. */
    public static Data of(Record record) {
        return Records.toData(record);
    }

    /** A map's entries, sorted by name. */
    public static Data of(Map<String, ?> map) {
        return Records.toData(map);
    }

    /** From name, value, name, value.  */
    static Data ofPairs(Object[] pairs) {
        Data data = new Data(new String[pairs.length / 2], new Object[pairs.length / 2]);
        for (int i = 0; i < data.names.length; i++) {
            data.names[i] = (String) pairs[2 * i];
            data.values[i] = Records.toPlain(pairs[2 * i + 1]);
            if (data.indexOf(data.names[i]) < i) {
                throw new IllegalArgumentException("\"" + data.names[i] + "\" is given twice");
            }
        }
        return data;
    }

    /** A copy with one value added or replaced. */
    public Data with(String name, Object value) {
        int found = indexOf(name);
        int at = found < 0 ? names.length : found;
        String[] newNames = new String[Math.max(names.length, at + 1)];
        Object[] newValues = new Object[newNames.length];
        for (int i = 0; i < names.length; i++) {
            newNames[i] = names[i];
            newValues[i] = values[i];
        }
        newNames[at] = name;
        newValues[at] = Records.toPlain(value);
        return new Data(newNames, newValues);
    }

    /** The value of that name, or null. */
    public @Nullable Object get(String name) {
        int at = indexOf(name);
        return at < 0 ? null : values[at];
    }

    /** The names that have a value. */
    public List<String> names() {
        return names.length == 0 ? List.of() : List.of(names);
    }

    /** Visits each name with its value. */
    public void forEach(BiConsumer<String, Object> visitor) {
        for (int i = 0; i < names.length; i++) {
            visitor.accept(names[i], values[i]);
        }
    }

    /**
     * Builds a record from the values that its components name, ignoring the others.
     *
     * @throws IllegalArgumentException if a component that is not {@code @Nullable} is missing, or one does not fit
     */
    public <T extends Record> T as(Class<T> type) {
        return Records.toRecord(this, type);
    }

    private int indexOf(String name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return i;
            }
        }
        return -1;
    }

    private Map<String, Object> sorted() {
        Map<String, Object> map = new TreeMap<>();
        forEach(map::put);
        return map;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Data data
                && (Arrays.equals(names, data.names)
                        ? Arrays.equals(values, data.values)
                        : sorted().equals(data.sorted()));
    }

    @Override
    public int hashCode() {
        return sorted().hashCode();
    }

    @Override
    public String toString() {
        return sorted().toString();
    }
}
