package dev.wayfare.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Times two pieces of work turn and turn about, since only a ratio within one run can be trusted. */
final class Pair {
    private static final int ROUNDS = 21;
    private static final long WARM_UP_NANOS = TimeUnit.SECONDS.toNanos(Long.getLong("warmUp", 15));

    /** The CPU time of the whole process, so that the garbage collector's counts too. */
    static final LongSupplier CPU =
            ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())::getProcessCpuTime;

    /** Finer than that, for pieces of a few microseconds. */
    static final LongSupplier THREAD_CPU = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

    private Pair() {}

    /** Each piece returns how many units it did. It prints the median of the first's time for a unit over the second's. */
    static void time(String what, LongSupplier clock, Callable<Long> first, Callable<Long> second) throws Exception {
        rounds(what, () -> nanos(clock, first), () -> nanos(clock, second));
    }

    /** The same for pieces that time themselves, in nanoseconds for a unit. */
    static void rounds(String what, Callable<Double> first, Callable<Double> second) throws Exception {
        for (long began = System.nanoTime(); System.nanoTime() - began < WARM_UP_NANOS; ) {
            first.call();
            second.call();
        }
        rounds(what, ROUNDS, first, second);
    }

    /** The same with no warming up. */
    static void rounds(String what, int rounds, Callable<Double> first, Callable<Double> second) throws Exception {
        double[] firsts = new double[rounds];
        double[] seconds = new double[rounds];
        double[] ratios = new double[rounds];
        for (int i = 0; i < rounds; i++) {
            firsts[i] = first.call();
            seconds[i] = second.call();
            ratios[i] = firsts[i] / seconds[i];
        }
        Stream.of(firsts, seconds, ratios).forEach(Arrays::sort);
        System.out.printf(
                Locale.ROOT,
                "%s: %.2fx (quartiles %.2f to %.2f; %,.0f ns against %,.0f)%n",
                what,
                ratios[rounds / 2],
                ratios[rounds / 4],
                ratios[rounds * 3 / 4],
                firsts[rounds / 2],
                seconds[rounds / 2]);
    }

    static double nanos(LongSupplier clock, Callable<Long> work) throws Exception {
        long began = clock.getAsLong();
        long units = work.call();
        return (double) (clock.getAsLong() - began) / (double) units;
    }
}
