package dev.wayfare.browser.maths;

/** The sign, exponent and spacing of binary floating-point numbers. */
final class Binary {
    /** The high word of 1. */
    static final int ONE = 0x3ff00000;
    /** The bits of a high word that belong to the fraction. */
    static final int FRACTION = 0xfffff;

    private Binary() {}

    /** The high word without its sign. The algorithms choose their ranges by it, ignoring the low word. */
    static int size(double x) {
        return Words.high(x) & Integer.MAX_VALUE;
    }

    /** The first 21 significant bits, so that the product of two heads is exact. */
    static double head(double x) {
        return Words.of(Words.high(x), 0);
    }

    static double withHigh(double x, int high) {
        return Words.of(high, Words.low(x));
    }

    /** Two to the power of n, for n from -1022 to 1023. */
    static double twoTo(int n) {
        return Words.of((n + 1023) << 20, 0);
    }

    /** Whether the sign bit is set, as it is in negative zero. */
    static boolean isNegative(double x) {
        return Words.high(x) < 0;
    }

    static double copySign(double magnitude, double sign) {
        return isNegative(sign) && !Double.isNaN(sign) ? -Math.abs(magnitude) : Math.abs(magnitude);
    }

    static int exponent(double x) {
        return (size(x) >> 20) - 1023;
    }

    static double scale(double x, int power) {
        int n = Math.max(-2200, Math.min(2200, power));
        // The short step goes first: a second step after a rounded one then gives zero, so nothing rounds twice.
        double result = x * twoTo(n % 512);
        double step = n < 0 ? 0x1p-512 : 0x1p512;
        for (int steps = Math.abs(n) / 512; steps > 0; steps--) {
            result *= step;
        }
        return result;
    }

    static float scale(float x, int power) {
        float scaled = (float) (x * twoTo(Math.max(-300, Math.min(300, power))));
        // JavaScript holds a float in a double, and only the trip through its bits is sure to round it.
        return Float.intBitsToFloat(Float.floatToRawIntBits(scaled));
    }

    static double ulp(double x) {
        return Double.isFinite(x) ? scale(1.0, Math.max(exponent(x), -1022) - 52) : Math.abs(x);
    }

    static double nextUp(double x) {
        if (Double.isNaN(x) || x == Double.POSITIVE_INFINITY) {
            return x;
        }
        if (x == 0) {
            return Words.of(0, 1);
        }
        int high = Words.high(x);
        int low = Words.low(x);
        return x > 0 ? Words.of(low == -1 ? high + 1 : high, low + 1) : Words.of(low == 0 ? high - 1 : high, low - 1);
    }

    static float nextUp(float x) {
        if (Float.isNaN(x) || x == Float.POSITIVE_INFINITY) {
            return x;
        }
        return Float.intBitsToFloat(x == 0 ? 1 : Float.floatToRawIntBits(x) + (x > 0 ? 1 : -1));
    }

    static double nextAfter(double start, double direction) {
        if (direction > start) {
            return nextUp(start);
        }
        if (direction < start) {
            return -nextUp(-start);
        }
        return start == direction ? direction : Double.NaN;
    }

    static float nextAfter(float start, double direction) {
        if (direction > start) {
            return nextUp(start);
        }
        if (direction < start) {
            return -nextUp(-start);
        }
        return (double) start == direction ? (float) direction : Float.NaN;
    }
}
