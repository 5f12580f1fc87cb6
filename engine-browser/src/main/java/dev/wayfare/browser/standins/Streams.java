package dev.wayfare.browser.standins;

import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** TeaVM's {@code distinct} forgets what it has seen whenever the stream pauses, and its sums lack the JVM's compensation. */
@For("java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
public final class Streams {
    /** Kahan's sum. */
    private static final class Total {
        double sum;
        double excess;
        double plain;
        int count;

        void add(double number) {
            double corrected = number - excess;
            double next = sum + corrected;
            excess = (next - sum) - corrected;
            sum = next;
            plain += number;
            count++;
        }

        double get() {
            return Double.isNaN(sum - excess) && Double.isInfinite(plain) ? plain : sum - excess;
        }
    }

    private Streams() {}

    @For("java.util.stream.Stream")
    public static <T> Stream<T> ofNullable(@Nullable T item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }

    @For("java.util.stream.impl.SimpleStreamImpl")
    public static <T> Stream<T> distinct(@For.Self Stream<T> items) {
        return items.filter(new HashSet<T>()::add);
    }

    @For("java.util.stream.intimpl.SimpleIntStreamImpl")
    public static IntStream distinct(@For.Self IntStream items) {
        return items.filter(new HashSet<Integer>()::add);
    }

    @For("java.util.stream.longimpl.SimpleLongStreamImpl")
    public static LongStream distinct(@For.Self LongStream items) {
        return items.filter(new HashSet<Long>()::add);
    }

    public static DoubleStream distinct(@For.Self DoubleStream items) {
        return items.filter(new HashSet<Double>()::add);
    }

    public static double sum(@For.Self DoubleStream numbers) {
        return total(numbers).get();
    }

    public static OptionalDouble average(@For.Self DoubleStream numbers) {
        Total total = total(numbers);
        return total.count == 0 ? OptionalDouble.empty() : OptionalDouble.of(total.get() / total.count);
    }

    private static Total total(DoubleStream numbers) {
        Total total = new Total();
        numbers.forEachOrdered(total::add);
        return total;
    }

    @For("java.util.stream.Collectors")
    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.collectingAndThen(
                Collectors.<T>toList(),
                items -> items.stream().mapToDouble(number).sum());
    }

    @For("java.util.stream.Collectors")
    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.collectingAndThen(
                Collectors.<T>toList(),
                items -> items.stream().mapToDouble(number).average().orElse(0));
    }
}
