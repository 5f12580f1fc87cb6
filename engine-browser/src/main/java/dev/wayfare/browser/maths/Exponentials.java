package dev.wayfare.browser.maths;

/** Powers of e, as a power of two times the exponential of a number no larger than half of ln 2. */
final class Exponentials {
    /** The largest number whose exponential is finite. */
    private static final double OVERFLOW = 0x1.62e42fefa39efp9;

    private static final double UNDERFLOW = -0x1.74910d52d3051p9;
    private static final Polynomial EXP = new Polynomial(
            0x1.555555555553ep-3,
            -0x1.6c16c16bebd93p-9,
            0x1.1566aaf25de2cp-14,
            -0x1.bbd41c5d26bf1p-20,
            0x1.6376972bea4dp-25);
    private static final Polynomial EXPM1 = new Polynomial(
            1,
            -0x1.11111111110f4p-5,
            0x1.a01a019fe5585p-10,
            -0x1.4ce199eaadbb7p-14,
            0x1.0cfca86e65239p-18,
            -0x1.afdb76e09c32dp-23);

    private Exponentials() {}

    static double exp(double x) {
        if (!(x <= OVERFLOW)) {
            return x * Double.POSITIVE_INFINITY;
        }
        if (x < UNDERFLOW) {
            return 0;
        }
        if (Math.abs(x) < 0x1p-28) {
            return 1 + x;
        }
        int twos = twos(x);
        double head = x - twos * Logarithms.LN2_HEAD;
        double tail = twos * Logarithms.LN2_TAIL;
        double r = head - tail;
        double c = correction(r);
        return twos == 0 ? 1 - ((r * c) / (c - 2) - r) : Binary.scale(1 - ((tail - (r * c) / (2 - c)) - head), twos);
    }

    /** The c for which {@code exp(r) = 1 + r + r * c / (2 - c)}. */
    static double correction(double r) {
        double square = r * r;
        return r - square * EXP.at(square);
    }

    /** How many times to take ln 2 from x. */
    private static int twos(double x) {
        int size = Binary.size(x);
        if (size <= 0x3fd62e42) {
            return 0;
        }
        int sign = x < 0 ? -1 : 1;
        return size < 0x3ff0a2b2 ? sign : (int) (Logarithms.LOG2_E * x + 0.5 * sign);
    }

    static double expm1(double x) {
        if (!(x <= OVERFLOW)) {
            return x * Double.POSITIVE_INFINITY;
        }
        if (x < 0 && Binary.size(x) >= 0x4043687a) {
            return -1;
        }
        if (Math.abs(x) < 0x1p-54) {
            return x;
        }
        int twos = twos(x);
        double head = x - twos * Logarithms.LN2_HEAD;
        double tail = twos * Logarithms.LN2_TAIL;
        double r = head - tail;
        double half = 0.5 * r;
        double halfSquare = r * half;
        double series = EXPM1.at(halfSquare);
        double t = 3 - series * half;
        double error = halfSquare * ((series - t) / (6 - r * t));
        if (twos == 0) {
            return r - (r * error - halfSquare);
        }
        double lost = (head - r) - tail;
        return scaleLessOne(r, (r * (error - lost) - lost) - halfSquare, twos);
    }

    /** Gives {@code 2^twos * (1 + r - less) - 1}, in the order that loses least for that power of two. */
    private static double scaleLessOne(double r, double less, int twos) {
        if (twos == -1) {
            return 0.5 * (r - less) - 0.5;
        }
        if (twos == 1) {
            return r < -0.25 ? -2 * (less - (r + 0.5)) : 1 + 2 * (r - less);
        }
        if (twos < 0 || twos > 56) {
            return Binary.scale(1 - (less - r), twos) - 1;
        }
        double one = Binary.twoTo(-twos);
        return Binary.scale(twos < 20 ? (1 - one) - (less - r) : (r - (less + one)) + 1, twos);
    }
}
