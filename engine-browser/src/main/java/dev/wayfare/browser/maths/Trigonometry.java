package dev.wayfare.browser.maths;

/** Sine, cosine and tangent, each a polynomial in the reduced angle. */
final class Trigonometry {
    private static final double SINE_CUBIC = -0x1.5555555555549p-3;
    private static final Polynomial SINE = new Polynomial(
            0x1.111111110f8a6p-7,
            -0x1.a01a019c161d5p-13,
            0x1.71de357b1fe7dp-19,
            -0x1.ae5e68a2b9cebp-26,
            0x1.5d93a5acfd57cp-33);
    private static final Polynomial COSINE = new Polynomial(
            0x1.555555555554cp-5,
            -0x1.6c16c16c15177p-10,
            0x1.a01a019cb159p-16,
            -0x1.27e4f809c52adp-22,
            0x1.1ee9ebdb4b1c4p-29,
            -0x1.8fae9be8838d4p-37);
    private static final double TANGENT_CUBIC = 0x1.5555555555563p-2;
    private static final Polynomial TANGENT_ODD = new Polynomial(
            0x1.111111110fe7ap-3,
            0x1.664f48406d637p-6,
            0x1.d6d22c9560328p-9,
            0x1.344d8f2f26501p-11,
            0x1.47e88a03792a6p-14,
            -0x1.375cbdb605373p-16);
    private static final Polynomial TANGENT_EVEN = new Polynomial(
            0x1.ba1ba1bb341fep-5,
            0x1.226e3e96e8493p-7,
            0x1.7dbc8fee08315p-10,
            0x1.026f71a8d1068p-12,
            0x1.2b80f32f0a7e9p-14,
            0x1.b2a7074bf7ad4p-16);
    private static final double QUARTER_PI_TAIL = 0x1.1a62633145c07p-55;

    private Trigonometry() {}

    static double sin(double x) {
        if (Binary.size(x) <= 0x3fe921fb) { // With no tail, the sum is taken in another order.
            double square = x * x;
            return Math.abs(x) < 0x1p-27 ? x : x + (square * x) * (SINE_CUBIC + square * SINE.at(square));
        }
        return Double.isFinite(x) ? turnedSine(Reduction.of(x), 0) : Double.NaN;
    }

    static double cos(double x) {
        return Double.isFinite(x) ? turnedSine(Reduction.of(x), 1) : Double.NaN;
    }

    static double tan(double x) {
        if (!Double.isFinite(x)) {
            return Double.NaN;
        }
        Angle angle = Reduction.of(x);
        return tangent(angle.head(), angle.tail(), (angle.quarters() & 1) != 0);
    }

    private static double turnedSine(Angle angle, int moreQuarters) {
        int quarters = angle.quarters() + moreQuarters;
        double value = (quarters & 1) == 0 ? sine(angle.head(), angle.tail()) : cosine(angle.head(), angle.tail());
        return (quarters & 2) == 0 ? value : -value;
    }

    private static double sine(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) {
            return x;
        }
        double square = x * x;
        double cube = square * x;
        return x - ((square * (0.5 * tail - cube * SINE.at(square)) - tail) - cube * SINE_CUBIC);
    }

    private static double cosine(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) {
            return 1;
        }
        int size = Binary.size(x);
        double square = x * x;
        double rest = square * (square * COSINE.at(square)) - x * tail;
        // A short number near x^2/2 is taken from both sides of 1 - x^2/2, exactly, so that less is rounded.
        double shift = 0;
        if (size > 0x3fe90000) {
            shift = 0.28125;
        } else if (size >= 0x3fd33333) {
            shift = Words.of(size - 0x200000, 0);
        }
        return (1 - shift) - ((0.5 * square - shift) - rest);
    }

    /** The tangent, or if turned by a quarter, its negative reciprocal. */
    private static double tangent(double head, double headTail, boolean turned) {
        if (Math.abs(head) < 0x1p-28) {
            double sum = head + headTail;
            return turned ? negativeReciprocal(sum, head, headTail) : head;
        }
        // From 0.6744 on, the distance to pi/4 is the better argument.
        boolean mirrored = Binary.size(head) >= 0x3fe59428;
        double sign = head < 0 ? -1 : 1;
        double x = mirrored ? (Math.PI / 4 - sign * head) + (QUARTER_PI_TAIL - sign * headTail) : head;
        double tail = mirrored ? 0 : headTail;
        double square = x * x;
        double fourth = square * square;
        double cube = square * x;
        double series = TANGENT_ODD.at(fourth) + square * TANGENT_EVEN.at(fourth);
        double rest = (tail + square * (cube * series + tail)) + TANGENT_CUBIC * cube;
        double sum = x + rest;
        if (mirrored) {
            double one = turned ? -1 : 1;
            return sign * (one - 2 * (x - (sum * sum / (sum + one) - rest)));
        }
        return turned ? negativeReciprocal(sum, x, rest) : sum;
    }

    /** Divides -1 by {@code x + rest}, making up for what was lost in rounding that to the given sum. */
    private static double negativeReciprocal(double sum, double x, double rest) {
        double head = Binary.head(sum);
        double tail = rest - (head - x);
        double quotient = -1 / sum;
        double guess = Binary.head(quotient);
        return guess + quotient * ((1 + guess * head) + guess * tail);
    }
}
