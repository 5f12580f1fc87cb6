package dev.wayfare.browser.maths;

/** The cube root, and the root of a sum of two squares. */
final class Roots {
    private Roots() {}

    static double cbrt(double x) {
        if (x == 0 || !Double.isFinite(x)) {
            return x;
        }
        double size = Math.abs(x);
        // A third of the high word, with the exponent's bias restored, is right to 5 bits.
        int guess =
                size < Double.MIN_NORMAL ? Words.high(size * 0x1p54) / 3 + 696219795 : Words.high(size) / 3 + 715094163;
        double root = Words.of(guess, 0);
        // A rational function makes that 23 bits.
        double s = 19.0 / 35 + (root * root / size) * root;
        root *= 5.0 / 14 + (45.0 / 28) / (s + 99.0 / 70 + (-864.0 / 1225) / s);
        // Rounded up to a number with an exact square, it needs one more step.
        root = Words.of(Words.high(root) + 1, 0);
        double quotient = size / (root * root);
        root += root * ((quotient - root) / ((root + root) + quotient));
        return x < 0 ? -root : root;
    }

    static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) {
            return Double.POSITIVE_INFINITY;
        }
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        double a = Math.max(Math.abs(x), Math.abs(y));
        double b = Math.min(Math.abs(x), Math.abs(y));
        if (b == 0 || Words.high(a) - Words.high(b) > (60 << 20)) {
            return a + b;
        }
        int twos = 0;
        if (Words.high(a) > 0x5f300000) {
            twos = 600;
        } else if (b < 0x1p-500) {
            twos = b < Double.MIN_NORMAL ? -1022 : -600;
        }
        double scale = Binary.twoTo(-twos);
        // Beside a subnormal, fdlibm splits at the heads from before the scaling. That is less exact, but sets the
        // bits.
        double headScale = b < Double.MIN_NORMAL ? 1 : scale;
        double sum = sumOfSquares(a * scale, b * scale, Words.high(a * headScale), Words.high(b * headScale));
        return Math.sqrt(sum) * Binary.twoTo(twos);
    }

    /** Takes the larger first, and splits each at the given high word so that the largest product is exact. */
    private static double sumOfSquares(double a, double b, int aHigh, int bHigh) {
        double difference = a - b;
        if (difference > b) {
            double head = Words.of(aHigh, 0);
            return head * head + (b * b + (a - head) * (a + head));
        }
        double twiceHead = Words.of(aHigh + (1 << 20), 0);
        double bHead = Words.of(bHigh, 0);
        return twiceHead * bHead + (difference * difference + (twiceHead * (b - bHead) + ((a + a) - twiceHead) * b));
    }
}
