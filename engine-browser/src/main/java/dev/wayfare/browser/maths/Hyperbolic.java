package dev.wayfare.browser.maths;

/** The hyperbolic functions, from exponentials. */
final class Hyperbolic {
    /** From here on, exp(-x) is lost beside exp(x). */
    private static final double ONE_SIDED = 22;

    private Hyperbolic() {}

    static double sinh(double x) {
        double size = Math.abs(x);
        if (!(size >= 0x1p-28)) {
            return x;
        }
        if (size >= ONE_SIDED) {
            return Binary.copySign(halfExp(size), x);
        }
        double t = Exponentials.expm1(size);
        return (x < 0 ? -0.5 : 0.5) * (size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
    }

    static double cosh(double x) {
        double size = Math.abs(x);
        if (Binary.size(x) < 0x3fd62e43) { // Half of ln 2.
            double t = Exponentials.expm1(size);
            return 1 + (t * t) / (2 * (1 + t));
        }
        if (size >= ONE_SIDED) {
            return halfExp(size);
        }
        double exp = Exponentials.exp(size);
        return 0.5 * exp + 0.5 / exp;
    }

    static double tanh(double x) {
        double size = Math.abs(x);
        if (!(size >= 0x1p-55)) {
            return x;
        }
        if (size >= ONE_SIDED) {
            return x < 0 ? -1 : 1;
        }
        double t = Exponentials.expm1(size >= 1 ? 2 * size : -2 * size);
        return Binary.copySign(size >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2), x);
    }

    /** Half of exp(x), even where the whole would overflow. */
    private static double halfExp(double x) {
        if (Binary.size(x) < 0x40862e42) {
            return 0.5 * Exponentials.exp(x);
        }
        double root = Exponentials.exp(0.5 * x);
        return (0.5 * root) * root;
    }
}
