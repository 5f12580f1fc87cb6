package dev.wayfare.browser.maths;

/** A double as two 32-bit words. Nothing else here takes one apart, since a long is slow in JavaScript. */
final class Words {
    private Words() {}

    /** The sign, the exponent and the first 20 bits of the fraction. */
    static int high(double x) {
        return (int) (Double.doubleToRawLongBits(x) >>> 32);
    }

    /** The last 32 bits of the fraction. */
    static int low(double x) {
        return (int) Double.doubleToRawLongBits(x);
    }

    static double of(int high, int low) {
        return Double.longBitsToDouble(((long) high << 32) | (low & 0xffffffffL));
    }
}
