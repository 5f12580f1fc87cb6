package dev.wayfare.lab;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The numbers that one stat ended on. Its sums are exact, so the order in which games are added never shows. Its
 * percentiles are exact for whole numbers up to 16,384, and otherwise within 0.01%, which bounds its memory.
 */
public final class Distribution {
    private static final int DROPPED_BITS = 39;
    private static final int SMALL = 1 << 14;

    private final Map<Double, long[]> counts = new HashMap<>();

    /** What rounding into {@code counts} took from the sum, and from the sum of squares. */
    private BigDecimal lostSum = BigDecimal.ZERO;

    private BigDecimal lostSquares = BigDecimal.ZERO;

    Distribution() {}

    void add(double number) {
        double bucket = number;
        if (number != Math.rint(number) || Math.abs(number) > SMALL) {
            bucket = Double.longBitsToDouble(Double.doubleToLongBits(number) >> DROPPED_BITS << DROPPED_BITS);
            BigDecimal exact = new BigDecimal(number);
            BigDecimal rounded = new BigDecimal(bucket);
            lostSum = lostSum.add(exact.subtract(rounded));
            lostSquares = lostSquares.add(exact.pow(2).subtract(rounded.pow(2)));
        }
        counts.computeIfAbsent(bucket, unused -> new long[1])[0]++;
    }

    void addAll(Distribution other) {
        other.counts.forEach((bucket, count) -> counts.computeIfAbsent(bucket, unused -> new long[1])[0] += count[0]);
        lostSum = lostSum.add(other.lostSum);
        lostSquares = lostSquares.add(other.lostSquares);
    }

    /** The mean. For a flag it is the share of games in which it was true. */
    public double mean() {
        return sum(1, lostSum)
                .divide(BigDecimal.valueOf(count()), MathContext.DECIMAL128)
                .doubleValue();
    }

    /** The standard deviation of these games themselves, with n in the denominator. */
    public double sd() {
        BigDecimal n = BigDecimal.valueOf(count());
        BigDecimal spread =
                sum(2, lostSquares).multiply(n).subtract(sum(1, lostSum).pow(2));
        return spread.sqrt(MathContext.DECIMAL128)
                .divide(n, MathContext.DECIMAL128)
                .doubleValue();
    }

    /** The number at index floor(n x percent / 100) when all n are sorted, or the last one for 100. */
    public double percentile(double percent) {
        long below = Math.min(count() - 1, (long) ((double) count() * percent / 100));
        for (Map.Entry<Double, long[]> bucket : new TreeMap<>(counts).entrySet()) {
            below -= bucket.getValue()[0];
            if (below < 0) {
                return bucket.getKey();
            }
        }
        throw new IllegalStateException("there are no games");
    }

    private long count() {
        return counts.values().stream().mapToLong(count -> count[0]).sum();
    }

    private BigDecimal sum(int power, BigDecimal lost) {
        return counts.entrySet().stream()
                .map(e -> new BigDecimal(e.getKey()).pow(power).multiply(BigDecimal.valueOf(e.getValue()[0])))
                .reduce(lost, BigDecimal::add);
    }
}
