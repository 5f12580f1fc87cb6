package dev.wayfare.browser.maths;

/** Logarithms, from a number written as {@code 2^twos * (1 + f)} with 1 + f within a factor of sqrt 2 of one. */
final class Logarithms {
    /** The first 32 bits of ln 2, whose product with any exponent is exact. */
    static final double LN2_HEAD = 0x1.62e42feep-1;

    static final double LN2_TAIL = 0x1.a39ef35793c76p-33;
    static final double LOG2_E = 0x1.71547652b82fep0;

    private static final double LOG10_E = 0x1.bcb7b1526e50ep-2;
    private static final double LOG10_2_HEAD = 0x1.34413509f6p-2;
    private static final double LOG10_2_TAIL = 0x1.9fef311f12b36p-42;
    private static final double L1 = 0x1.5555555555593p-1;
    private static final double L2 = 0x1.999999997fa04p-2;
    private static final double L3 = 0x1.2492494229359p-2;
    private static final double L4 = 0x1.c71c51d8e78afp-3;
    private static final double L5 = 0x1.7466496cb03dep-3;
    private static final double L6 = 0x1.39a09d078c69fp-3;
    private static final double L7 = 0x1.2f112df3e5244p-3;
    // One series serves log and log1p, but they sum it in different orders.
    private static final Polynomial SERIES = new Polynomial(L1, L2, L3, L4, L5, L6, L7);
    private static final Polynomial ODD = new Polynomial(L1, L3, L5, L7);
    private static final Polynomial EVEN = new Polynomial(L2, L4, L6);

    private Logarithms() {}

    static double log(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return atEdge(x);
        }
        double mantissa = mantissa(x);
        int fraction = Words.high(mantissa) & Binary.FRACTION;
        boolean halved = fraction >= 0x6a09c;
        int twos = exponent(x) + (halved ? 1 : 0);
        double f = (halved ? mantissa / 2 : mantissa) - 1;
        if (((fraction + 2) & Binary.FRACTION) < 3) { // Within 2^-20 of a power of two.
            return sum(twos, f, f * f * (0.5 - (1.0 / 3) * f));
        }
        double s = f / (2 + f);
        double square = s * s;
        double fourth = square * square;
        double series = square * ODD.at(fourth) + fourth * EVEN.at(fourth);
        if (fraction < 0x6147a || fraction > 0x6b851) {
            return sum(twos, f, s * (f - series));
        }
        double halfSquare = 0.5 * f * f;
        return twos * LN2_HEAD - ((halfSquare - (s * (halfSquare + series) + twos * LN2_TAIL)) - f);
    }

    /** Gives {@code twos * ln 2 + f - less}. */
    private static double sum(int twos, double f, double less) {
        return twos * LN2_HEAD - ((less - twos * LN2_TAIL) - f);
    }

    static double log10(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
            return atEdge(x);
        }
        // Below one the mantissa is halved, so that both parts have one sign and nothing cancels.
        int twos = exponent(x) + (x < 1 ? 1 : 0);
        double rest = x < 1 ? mantissa(x) / 2 : mantissa(x);
        return (twos * LOG10_2_TAIL + LOG10_E * log(rest)) + twos * LOG10_2_HEAD;
    }

    static double log1p(double x) {
        if (!(x > -1 && x < Double.POSITIVE_INFINITY)) {
            return atEdge(x + 1);
        }
        if (Math.abs(x) < 0x1p-29) {
            return Math.abs(x) < 0x1p-54 ? x : x - x * x * 0.5;
        }
        if (Binary.size(x) < (x > 0 ? 0x3fda827a : 0x3fd2bec4)) {
            return reduced1p(0, x, 0);
        }
        double whole = x < 0x1p53 ? 1 + x : x;
        int twos = Binary.exponent(whole);
        double lost = 0;
        if (x < 0x1p53) {
            lost = (twos > 0 ? 1 - (whole - x) : x - (whole - 1)) / whole;
        }
        double mantissa = mantissa(whole);
        int fraction = Words.high(mantissa) & Binary.FRACTION;
        if (fraction >= 0x6a09e) {
            twos++;
            mantissa /= 2;
        }
        double f = mantissa - 1;
        if (fraction == 0 || fraction > 0xffffc) { // Very near a power of two.
            double less = 0.5 * f * f * (1 - (2.0 / 3) * f);
            return twos * LN2_HEAD - ((less - (twos * LN2_TAIL + lost)) - f);
        }
        return reduced1p(twos, f, lost);
    }

    /** Gives {@code twos * ln 2 + log(1 + f) + lost}, the last being what the rounding of 1 + x cost. */
    private static double reduced1p(int twos, double f, double lost) {
        double halfSquare = 0.5 * f * f;
        double s = f / (2 + f);
        double square = s * s;
        double rest = s * (halfSquare + square * SERIES.at(square));
        return twos == 0
                ? f - (halfSquare - rest)
                : twos * LN2_HEAD - ((halfSquare - (rest + (twos * LN2_TAIL + lost))) - f);
    }

    /** The logarithm of anything but a finite positive number. */
    private static double atEdge(double x) {
        if (x == 0) {
            return Double.NEGATIVE_INFINITY;
        }
        return x > 0 ? x : Double.NaN;
    }

    /** The whole part of the binary logarithm of a finite positive number, even a subnormal one. */
    static int exponent(double x) {
        return x < Double.MIN_NORMAL ? Binary.exponent(x * 0x1p54) - 54 : Binary.exponent(x);
    }

    /** A finite positive number scaled by a power of two to be at least 1 and less than 2. */
    static double mantissa(double x) {
        double normal = x < Double.MIN_NORMAL ? x * 0x1p54 : x;
        return Binary.withHigh(normal, (Words.high(normal) & Binary.FRACTION) | Binary.ONE);
    }
}
