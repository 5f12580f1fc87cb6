package dev.wayfare.browser.maths;

/** The angle that has a given sine, cosine or tangent. */
final class InverseTrigonometry {
    private static final double HALF_PI = Math.PI / 2;
    private static final double QUARTER_PI = Math.PI / 4;
    private static final double HALF_PI_TAIL = 0x1.1a62633145c07p-54;
    private static final double PI_TAIL = 2 * HALF_PI_TAIL;
    private static final Polynomial ARCSINE_TOP = new Polynomial(
            0x1.5555555555555p-3,
            -0x1.4d61203eb6f7dp-2,
            0x1.9c1550e884455p-3,
            -0x1.48228b5688f3bp-5,
            0x1.9efe07501b288p-11,
            0x1.23de10dfdf709p-15);
    private static final Polynomial ARCSINE_BOTTOM =
            new Polynomial(1, -0x1.33a271c8a2d4bp1, 0x1.02ae59c598ac8p1, -0x1.6066c1b8d0159p-1, 0x1.3b8c5b12e9282p-4);
    private static final Polynomial ARCTANGENT_EVEN = new Polynomial(
            0x1.555555555550dp-2,
            0x1.24924920083ffp-3,
            0x1.745cdc54c206ep-4,
            0x1.10d66a0d03d51p-4,
            0x1.97b4b24760debp-5,
            0x1.0ad3ae322da11p-6);
    private static final Polynomial ARCTANGENT_ODD = new Polynomial(
            -0x1.999999998ebc4p-3,
            -0x1.c71c6fe231671p-4,
            -0x1.3b0f2af749a6dp-4,
            -0x1.dde2d52defd9ap-5,
            -0x1.2b4442c6a6c2fp-5);

    private InverseTrigonometry() {}

    static double asin(double x) {
        double size = Math.abs(x);
        if (!(size < 1)) {
            return size == 1 ? x * HALF_PI : Double.NaN;
        }
        if (size < 0.5) {
            return size < 0x1p-27 ? x : x + x * excess(x * x);
        }
        // asin(x) = pi/2 - 2 asin(sqrt((1 - x) / 2))
        double square = (1 - size) * 0.5;
        double root = Math.sqrt(square);
        double angle;
        if (Binary.size(x) >= 0x3fef3333) {
            angle = HALF_PI - (2 * (root + root * excess(square)) - HALF_PI_TAIL);
        } else {
            double small = 2 * root * excess(square) - (HALF_PI_TAIL - 2 * rootTail(square, root));
            angle = QUARTER_PI - (small - (QUARTER_PI - 2 * Binary.head(root)));
        }
        return x < 0 ? -angle : angle;
    }

    static double acos(double x) {
        double size = Math.abs(x);
        if (!(size <= 1)) {
            return Double.NaN;
        }
        if (size == 1) {
            return x > 0 ? 0 : Math.PI;
        }
        if (size < 0.5) {
            return HALF_PI - (x - (HALF_PI_TAIL - x * excess(x * x)));
        }
        double square = (1 - size) * 0.5;
        double root = Math.sqrt(square);
        double rest = excess(square) * root;
        return x < 0
                ? Math.PI - 2 * (root + (rest - HALF_PI_TAIL))
                : 2 * (Binary.head(root) + (rest + rootTail(square, root)));
    }

    /** Gives {@code asin(x) / x - 1} from the square of x. */
    private static double excess(double square) {
        return square * ARCSINE_TOP.at(square) / ARCSINE_BOTTOM.at(square);
    }

    /** What the true root has beyond the head of the rounded one. */
    private static double rootTail(double square, double root) {
        double head = Binary.head(root);
        return (square - head * head) / (root + head);
    }

    static double atan(double x) {
        double size = Math.abs(x);
        if (!(size >= 0x1p-29)) {
            return x;
        }
        if (size < 0.4375) {
            return x - shortfall(x);
        }
        // Measures from the nearest of the angles whose tangents are 1/2, 1, 3/2 and infinity.
        double angle;
        if (size < 0.6875) {
            angle = beyond(0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56, (2 * size - 1) / (2 + size));
        } else if (size < 1.1875) {
            angle = beyond(QUARTER_PI, HALF_PI_TAIL / 2, (size - 1) / (size + 1));
        } else if (size < 2.4375) {
            angle = beyond(0x1.f730bd281f69bp-1, 0x1.007887af0cbbdp-56, (size - 1.5) / (1 + 1.5 * size));
        } else {
            angle = beyond(HALF_PI, HALF_PI_TAIL, -1 / size);
        }
        return x < 0 ? -angle : angle;
    }

    /** Gives {@code head + tail + atan(x)} for a small x. */
    private static double beyond(double head, double tail, double x) {
        return head - ((shortfall(x) - tail) - x);
    }

    /** Gives {@code x - atan(x)} for a small x. */
    private static double shortfall(double x) {
        double square = x * x;
        double fourth = square * square;
        return x * (square * ARCTANGENT_EVEN.at(fourth) + fourth * ARCTANGENT_ODD.at(fourth));
    }

    static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        return x == 1 ? atan(y) : Binary.copySign(upperAngle(Math.abs(y), x), y);
    }

    /** The angle of a point on or above the x axis. */
    private static double upperAngle(double y, double x) {
        boolean left = Binary.isNegative(x);
        if (y == 0) {
            return left ? Math.PI : 0;
        }
        if (Double.isInfinite(x)) {
            double slope = Double.isInfinite(y) ? QUARTER_PI : 0;
            return left ? Math.PI - slope : slope;
        }
        if (x == 0 || Double.isInfinite(y)) {
            return HALF_PI;
        }
        int steepness = (Binary.size(y) - Binary.size(x)) >> 20;
        double angle;
        if (steepness > 60) {
            angle = HALF_PI;
        } else {
            angle = left && steepness < -60 ? 0 : atan(Math.abs(y / x));
        }
        return left ? Math.PI - (angle - PI_TAIL) : angle;
    }
}
