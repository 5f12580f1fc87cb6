package dev.wayfare.browser.maths;

/**
 * The methods of {@link StrictMath} that a browser lacks or computes differently. Each gives the same bits as its
 * namesake in Java 17, except that one NaN may stand for another. In an exported page they replace the methods of both
 * {@code StrictMath} and {@code Math}, so nothing in this package may call those.
 */
public final class Exact {
    private Exact() {}

    /** The sine of an angle in radians. */
    public static double sin(double x) {
        return Trigonometry.sin(x);
    }

    /** The cosine of an angle in radians. */
    public static double cos(double x) {
        return Trigonometry.cos(x);
    }

    /** The tangent of an angle in radians. */
    public static double tan(double x) {
        return Trigonometry.tan(x);
    }

    /** The arc sine, from -pi/2 to pi/2. */
    public static double asin(double x) {
        return InverseTrigonometry.asin(x);
    }

    /** The arc cosine, from 0 to pi. */
    public static double acos(double x) {
        return InverseTrigonometry.acos(x);
    }

    /** The arc tangent, from -pi/2 to pi/2. */
    public static double atan(double x) {
        return InverseTrigonometry.atan(x);
    }

    /** The angle of a point, from -pi to pi. */
    public static double atan2(double y, double x) {
        return InverseTrigonometry.atan2(y, x);
    }

    /** Raises e to the power x. */
    public static double exp(double x) {
        return Exponentials.exp(x);
    }

    /** One less than exp(x), accurate near zero. */
    public static double expm1(double x) {
        return Exponentials.expm1(x);
    }

    /** The natural logarithm. */
    public static double log(double x) {
        return Logarithms.log(x);
    }

    /** The logarithm to base 10. */
    public static double log10(double x) {
        return Logarithms.log10(x);
    }

    /** The natural logarithm of 1 + x, accurate near zero. */
    public static double log1p(double x) {
        return Logarithms.log1p(x);
    }

    /** The hyperbolic sine. */
    public static double sinh(double x) {
        return Hyperbolic.sinh(x);
    }

    /** The hyperbolic cosine. */
    public static double cosh(double x) {
        return Hyperbolic.cosh(x);
    }

    /** The hyperbolic tangent. */
    public static double tanh(double x) {
        return Hyperbolic.tanh(x);
    }

    /** The cube root. */
    public static double cbrt(double x) {
        return Roots.cbrt(x);
    }

    /** The distance of a point from the origin. */
    public static double hypot(double x, double y) {
        return Roots.hypot(x, y);
    }

    /** Raises x to the power y. */
    public static double pow(double x, double y) {
        return Powers.pow(x, y);
    }

    /** Converts degrees to radians. */
    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    /** Converts radians to degrees. */
    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    /** What is left of x after the nearest multiple of y is taken away. */
    public static double IEEEremainder(double x, double y) {
        return Rounding.remainder(x, y);
    }

    /** The nearest whole number, the even one on a tie. */
    public static double rint(double x) {
        return Rounding.halfEven(x);
    }

    /** The nearest long, the greater on a tie, and 0 for NaN. */
    public static long round(double x) {
        return Rounding.toLong(x);
    }

    /** The nearest int, the greater on a tie, and 0 for NaN. */
    public static int round(float x) {
        return Rounding.toInt(x);
    }

    /** The distance to the next double of greater magnitude. */
    public static double ulp(double x) {
        return Binary.ulp(x);
    }

    /** The magnitude with the given sign. NaN counts as positive. */
    public static double copySign(double magnitude, double sign) {
        return Binary.copySign(magnitude, sign);
    }

    /** The magnitude with the given sign. NaN counts as positive. */
    public static float copySign(float magnitude, float sign) {
        return (float) Binary.copySign(magnitude, sign);
    }

    /** Multiplies by a power of two, rounding once. */
    public static double scalb(double x, int power) {
        return Binary.scale(x, power);
    }

    /** Multiplies by a power of two, rounding once. */
    public static float scalb(float x, int power) {
        return Binary.scale(x, power);
    }

    /** The next greater double. */
    public static double nextUp(double x) {
        return Binary.nextUp(x);
    }

    /** The next greater float. */
    public static float nextUp(float x) {
        return Binary.nextUp(x);
    }

    /** The next lesser double. */
    public static double nextDown(double x) {
        return -Binary.nextUp(-x);
    }

    /** The next lesser float. */
    public static float nextDown(float x) {
        return -Binary.nextUp(-x);
    }

    /** The next double in the given direction. */
    public static double nextAfter(double start, double direction) {
        return Binary.nextAfter(start, direction);
    }

    /** The next float in the given direction. */
    public static float nextAfter(float start, double direction) {
        return Binary.nextAfter(start, direction);
    }
}
