package dev.wayfare.lab;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** An exact sum of numbers or of their squares, so that the order in which games are added never shows. */
final class Sum {
    /** The sum is this times 2 to the power of {@code scale}. */
    private BigInteger units = BigInteger.ZERO;

    private int scale;

    /** Small whole numbers that are not yet in that, since a long adds them far faster. */
    private long whole;

    /** Adds {@code times} times a number to the power of 1 or 2. */
    void add(double number, int power, long times) {
        if (number != 0) {
            int exponent = Math.getExponent(number) - 52;
            long digits = (long) Math.scalb(number, -exponent);
            int zeros = Long.numberOfTrailingZeros(digits);
            BigInteger base = BigInteger.valueOf(digits >> zeros);
            add(
                    (power == 1 ? base : base.multiply(base)).multiply(BigInteger.valueOf(times)),
                    power * (exponent + zeros));
        }
    }

    void add(double number) {
        if (number == (int) number && Math.abs(whole) < 1L << 62) {
            whole += (int) number;
        } else {
            add(number, 1, 1);
        }
    }

    void addAll(Sum other) {
        add(other.units, other.scale);
        add(BigInteger.valueOf(other.whole), 0);
    }

    void pass(Wire wire) {
        units = new BigInteger(wire.text(units.toString(16)), 16);
        scale = (int) wire.whole(scale);
        whole = wire.whole(whole);
    }

    private void add(BigInteger more, int itsScale) {
        int finer = Math.min(scale, itsScale);
        units = units.shiftLeft(scale - finer).add(more.shiftLeft(itsScale - finer));
        scale = finer;
    }

    BigDecimal exact() {
        return new BigDecimal(units.add(BigInteger.valueOf(whole).shiftLeft(-scale)))
                .divide(new BigDecimal(BigInteger.ONE.shiftLeft(-scale)));
    }

    double over(long count) {
        return exact().divide(BigDecimal.valueOf(count), MathContext.DECIMAL128).doubleValue();
    }
}
