package dev.wayfare.browser.maths;

/**
 * Payne and Hanek's reduction of a large angle. It multiplies the angle by 2/pi in base 2^24, skipping the digits that
 * only add whole turns, and turns the fraction of the product back into radians.
 */
final class LargeReduction {
    private static final int BASE = 1 << 24;
    /** The digits of the fraction that are computed unless its first ones cancel. */
    private static final int PRECISION = 4;

    private static final int MOST_DIGITS = 20;
    private static final int[] TWO_OVER_PI = {
        0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb, 0xc561b7,
        0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c,
        0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11,
        0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7,
        0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b, 0x6babf0, 0xcfbc20, 0x9af436, 0x1da9e3, 0x91615e,
        0xe61b08, 0x659985, 0x5f14a0, 0x68408d, 0xffd880, 0x4d7327, 0x310606, 0x1556ca, 0x73a8c9, 0x60e27b, 0xc08c6b
    };
    /** Pi/2 in pieces of 24 bits. */
    private static final double[] HALF_PI = {0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96
    };

    private final double[] angle = new double[3];
    /** The first digit of 2/pi that matters. */
    private final int skipped;
    /** The power of two that the product's first column counts. It is at most 2. */
    private final int unit;
    /** The digits of the fraction, most significant first. They are numbered by column, from 1. */
    private final int[] digits = new int[MOST_DIGITS];

    private int quarters;
    private boolean roundedUp;
    /** The part of the fraction that lies in the first column. */
    private double leading;

    private LargeReduction(double x) {
        int exponent = Binary.exponent(x) - 23;
        double rest = Binary.scale(x, -exponent);
        for (int i = 0; i < angle.length; i++) {
            angle[i] = Math.floor(rest);
            rest = (rest - angle[i]) * BASE;
        }
        skipped = Math.max(0, (exponent - 3) / 24);
        unit = exponent - 24 * (skipped + 1);
    }

    /** Reduces a finite angle above 2^20. */
    static Angle of(double x) {
        return new LargeReduction(x).reduce();
    }

    private Angle reduce() {
        int last = PRECISION;
        multiply(last);
        while (hasCancelled(last)) {
            int more = 1;
            while (more < PRECISION && digits[1 + more] == 0) {
                more++;
            }
            last += more;
            multiply(last);
        }
        return toRadians(last);
    }

    /** One column of the long multiplication, before carrying. It is exact. */
    private double column(int index) {
        double sum = 0;
        for (int i = 0; i < angle.length && i <= skipped + index; i++) {
            sum += angle[i] * TWO_OVER_PI[skipped + index - i];
        }
        return sum;
    }

    /** Splits the product, as far as the given column, into the nearest whole number and the distance from it. */
    private void multiply(int last) {
        double sum = column(last);
        for (int i = last; i > 0; i--) {
            double carry = Math.floor(sum / BASE);
            digits[i] = (int) (sum - carry * BASE);
            sum = column(i - 1) + carry;
        }
        sum *= Binary.twoTo(unit);
        sum -= 8 * Math.floor(sum / 8);
        quarters = (int) sum;
        leading = sum - quarters;
        int fractionBits = 24 - Math.max(unit, 0);
        quarters += digits[1] >> fractionBits;
        digits[1] &= (1 << fractionBits) - 1;
        roundedUp = unit < 0 ? leading >= 0.5 : (digits[1] >> (fractionBits - 1)) != 0;
        if (roundedUp) {
            quarters++;
            int borrow = 0;
            for (int i = last; i > 0; i--) {
                int difference = -digits[i] - borrow;
                borrow = difference < 0 ? 1 : 0;
                digits[i] = difference & (BASE - 1);
            }
            digits[1] &= (1 << fractionBits) - 1;
            leading = unit < 0 ? (1 - leading) - borrow * Binary.twoTo(unit) : 0;
        }
    }

    /** Whether fewer digits than the precision follow the zeros that start the fraction. */
    private boolean hasCancelled(int last) {
        for (int i = 1; i <= last - PRECISION; i++) {
            if (digits[i] != 0) {
                return false;
            }
        }
        return leading == 0;
    }

    private Angle toRadians(int last) {
        double[] fraction = new double[last + 2];
        int count = 0;
        double whole = leading * Binary.twoTo(-unit);
        double upper = Math.floor(whole / BASE);
        if (upper != 0) {
            fraction[count++] = upper * Binary.twoTo(unit + 24);
        }
        if (whole != 0) {
            fraction[count++] = (whole - upper * BASE) * Binary.twoTo(unit);
        }
        int first = 1;
        while (count == 0 && digits[first] == 0) {
            first++;
        }
        for (int i = first; i <= last; i++) {
            fraction[count++] = digits[i] * Binary.twoTo(unit - 24 * i);
        }

        double[] terms = new double[count];
        double head = 0;
        for (int i = count - 1; i >= 0; i--) {
            for (int j = 0; j < HALF_PI.length && j <= i; j++) {
                terms[i] += HALF_PI[j] * fraction[i - j];
            }
            head += terms[i];
        }
        double tail = terms[0] - head;
        for (int i = 1; i < count; i++) {
            tail += terms[i];
        }
        return roundedUp ? new Angle(quarters, -head, -tail) : new Angle(quarters, head, tail);
    }
}
