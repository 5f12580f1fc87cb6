package dev.wayfare.lab;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;

/**
 * One number from each of many games. Its mean and deviation are exact. Its percentiles are exact for whole numbers up
 * to 16,384, and otherwise within 0.013%, which bounds its memory.
 */
public final class Distribution {
    /** The least or the greatest number, and the lowest seed that gave it. */
    public record Extreme(double number, long seed) {}

    private final Histogram counts = new Histogram(13);

    /** What the histogram's cutting took from the sum, and from the sum of squares. */
    private final Sum lost = new Sum();

    private final Sum lostSquares = new Sum();
    private Extreme min = new Extreme(Double.POSITIVE_INFINITY, 0);
    private Extreme max = new Extreme(Double.NEGATIVE_INFINITY, 0);

    /** A number that has come so many times in a row, and is not counted yet. Many stats always end alike. */
    private double last = Double.POSITIVE_INFINITY;

    private long repeats;

    Distribution() {}

    /** Each thread adds its seeds in rising order. */
    void add(double given, long seed) {
        // A merge would tell -0 from 0, and the order of the games would show.
        double number = given + 0.0;
        if (number == last) {
            repeats++;
            return;
        }
        settle();
        last = number;
        repeats = 1;
        min = number < min.number() ? new Extreme(number, seed) : min;
        max = number > max.number() ? new Extreme(number, seed) : max;
    }

    private void settle() {
        if (repeats > 0) {
            counts.add(last, repeats);
            double cut = counts.cut(last);
            if (cut != last) {
                lost.add(last - cut, 1, repeats);
                lostSquares.add(last, 2, repeats);
                lostSquares.add(cut, 2, -repeats);
            }
            repeats = 0;
        }
    }

    private synchronized Histogram settled() {
        settle();
        return counts;
    }

    void addAll(Distribution other) {
        counts.addAll(other.settled());
        lost.addAll(other.lost);
        lostSquares.addAll(other.lostSquares);
        min = first(min, other.min, Comparator.comparingDouble(Extreme::number));
        max = first(max, other.max, Comparator.comparingDouble(extreme -> -extreme.number()));
    }

    void pass(Wire wire) {
        settled().pass(wire);
        lost.pass(wire);
        lostSquares.pass(wire);
        min = new Extreme(wire.number(min.number()), wire.whole(min.seed()));
        max = new Extreme(wire.number(max.number()), wire.whole(max.seed()));
    }

    private static Extreme first(Extreme a, Extreme b, Comparator<Extreme> order) {
        return order.thenComparingLong(Extreme::seed).compare(a, b) <= 0 ? a : b;
    }

    /** How many games gave a number. If none did, there is no other figure. */
    public long count() {
        return settled().count();
    }

    /** The mean. For a flag it is the share of games in which it was true. */
    public double mean() {
        return sum(1, lost).over(count());
    }

    /** The standard deviation of these games themselves, with n in the denominator. */
    public double sd() {
        BigDecimal n = BigDecimal.valueOf(count());
        BigDecimal spread = sum(2, lostSquares)
                .exact()
                .multiply(n)
                .subtract(sum(1, lost).exact().pow(2));
        return spread.sqrt(MathContext.DECIMAL128)
                .divide(n, MathContext.DECIMAL128)
                .doubleValue();
    }

    /** The number at index floor(n x percent / 100) when all n are sorted, or the last one for 100. */
    public double percentile(double percent) {
        double cut = settled().percentile(percent);
        return min.number() == max.number() ? min.number() : Math.max(min.number(), Math.min(max.number(), cut));
    }

    public Extreme min() {
        return min;
    }

    public Extreme max() {
        return max;
    }

    double cut(double number) {
        return counts.cut(number);
    }

    Histogram histogram() {
        return settled();
    }

    private Sum sum(int power, Sum remainder) {
        Sum sum = new Sum();
        settled().counts().forEach((number, times) -> sum.add(number, power, times));
        sum.addAll(remainder);
        return sum;
    }
}
