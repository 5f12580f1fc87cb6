package dev.wayfare.lab;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Problem;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a result into bytes, and back. A class names its fields once, as in {@code count = wire.whole(count)}, and that serves
 * both ways: writing returns what it is given, and reading returns what was written.
 */
final class Wire {
    /** What to pass in order to read a problem. */
    static final Problem BLANK = Problem.error(null, null, "");

    private final @Nullable DataOutput out;
    private final DataInput in;

    private Wire(@Nullable DataOutput out, InputStream in) {
        this.out = out;
        this.in = new DataInputStream(in);
    }

    static byte[] write(Consumer<Wire> fields) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            fields.accept(new Wire(out, InputStream.nullInputStream()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Wire reading(byte[] bytes) {
        return new Wire(null, new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes))));
    }

    long whole(long number) {
        try {
            if (out == null) {
                return in.readLong();
            }
            out.writeLong(number);
            return number;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double number(double number) {
        return Double.longBitsToDouble(whole(Double.doubleToRawLongBits(number)));
    }

    void wholes(long[] numbers) {
        Arrays.setAll(numbers, i -> whole(numbers[i]));
    }

    boolean flag(boolean flag) {
        return whole(flag ? 1 : 0) == 1;
    }

    String text(String text) {
        char[] units = Arrays.copyOf(text.toCharArray(), (int) whole(text.length()));
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) whole(units[i]);
        }
        return new String(units);
    }

    Problem problem(Problem problem) {
        return new Problem(
                flag(problem.isError()) ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                maybe(problem.mod(), "", this::text),
                maybe(problem.file(), "", this::text),
                maybe(problem.line(), 0, line -> (int) whole(line)),
                maybe(problem.column(), 0, column -> (int) whole(column)),
                text(problem.message()),
                maybe(problem.excerpt(), "", this::text));
    }

    private <T> @Nullable T maybe(@Nullable T value, T blank, UnaryOperator<T> field) {
        return flag(value != null) ? field.apply(requireNonNullElse(value, blank)) : null;
    }

    /** Passes some keys, and after each whatever {@code then} passes. To read one, it gives {@code key} the blank. */
    <K> void each(Collection<K> keys, K blank, UnaryOperator<K> key, Consumer<K> then) {
        List<K> written = List.copyOf(keys);
        long count = whole(written.size());
        for (int i = 0; i < count; i++) {
            then.accept(key.apply(out == null ? blank : written.get(i)));
        }
    }

    void eachText(Collection<String> keys, Consumer<String> then) {
        each(keys, "", this::text, then);
    }

    void eachWhole(Collection<Long> keys, Consumer<Long> then) {
        each(keys, 0L, this::whole, then);
    }

    void eachNumber(Collection<Double> keys, Consumer<Double> then) {
        each(keys, 0.0, this::number, then);
    }

    void wholes(Map<String, Long> byName) {
        eachText(byName.keySet(), name -> byName.put(name, whole(byName.getOrDefault(name, 0L))));
    }
}
