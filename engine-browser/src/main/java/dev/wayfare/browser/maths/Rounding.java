package dev.wayfare.browser.maths;

/** Rounding to whole numbers, and what it leaves over. */
final class Rounding {
    private Rounding() {}

    static double halfEven(double x) {
        double size = Math.abs(x);
        // Doubles from 2^52 on have no fraction, so the addition does the rounding.
        return size < 0x1p52 ? Binary.copySign((size + 0x1p52) - 0x1p52, x) : x;
    }

    static long toLong(double x) {
        if (Math.abs(x) < 0x1p63) {
            return (long) halfUp(x);
        }
        if (Double.isNaN(x)) {
            return 0;
        }
        return x > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
    }

    static int toInt(double x) {
        return Double.isNaN(x) ? 0 : (int) Math.max(-0x1p31, Math.min(0x1p31 - 1, halfUp(x)));
    }

    /** Adding a half first would round 0.49999999999999994 up. */
    private static double halfUp(double x) {
        double floor = Math.floor(x);
        return x - floor >= 0.5 ? floor + 1 : floor;
    }

    /** What is left of x after the nearest multiple of y is taken away, the even multiple on a tie. */
    static double remainder(double x, double y) {
        if (!Double.isFinite(x) || Double.isNaN(y) || y == 0) {
            return Double.NaN;
        }
        double divisor = Math.abs(y);
        double rest = modulo(Math.abs(x), 2 * divisor);
        // Doubling the rest is exact or overflows, which compares rightly. Halving a tiny divisor would round.
        if (2 * rest > divisor) {
            rest -= divisor;
            if (2 * rest >= divisor) {
                rest -= divisor;
            }
        }
        return Binary.isNegative(x) ? -rest : rest;
    }

    /** Long division of positive numbers, in which every subtraction is exact. */
    private static double modulo(double x, double divisor) {
        double multiple = divisor;
        while (2 * multiple <= x) {
            multiple *= 2;
        }
        double rest = x;
        while (rest >= divisor) {
            if (rest >= multiple) {
                rest -= multiple;
            }
            multiple *= 0.5;
        }
        return rest;
    }
}
