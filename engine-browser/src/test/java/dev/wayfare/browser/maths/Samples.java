package dev.wayfare.browser.maths;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** Seeded arguments that gather where floating-point algorithms change course or lose bits. */
final class Samples {
    private static final double LN2 = StrictMath.log(2);
    private static final double[] LANDMARKS = {
        0,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Float.MIN_VALUE,
        Float.MIN_NORMAL,
        0x1p-500,
        0x1p-55,
        0x1p-54,
        0x1p-29,
        0x1p-28,
        0x1p-27,
        1 - Math.sqrt(0.5),
        0.3,
        LN2 / 2,
        Math.sqrt(2) - 1,
        0.4375,
        0.5,
        0.6744,
        0.6875,
        0.78125,
        Math.PI / 4,
        0.975,
        1,
        1.5 * LN2,
        1.1875,
        Math.sqrt(1.5),
        Math.sqrt(2),
        1.5,
        Math.PI / 2,
        Math.sqrt(3),
        2,
        0.75 * Math.PI,
        2.4375,
        3,
        Math.PI,
        10,
        22,
        56 * LN2,
        1024 * LN2,
        1025 * LN2,
        1075 * LN2,
        1024,
        1075,
        0x1p19 * Math.PI,
        0x1p23,
        0x1p31,
        0x1p52,
        0x1p53,
        0x1p63,
        0x1p64,
        0x1p500,
        0x1.6ac5b262ca1ffp849, // The double nearest to a multiple of pi/2.
        Float.MAX_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private final SplittableRandom random;

    Samples(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Every landmark and its two neighbours, with both signs. */
    static double[] edges() {
        return DoubleStream.of(LANDMARKS)
                .flatMap(x -> DoubleStream.of(Math.nextDown(x), x, Math.nextUp(x)))
                .flatMap(x -> DoubleStream.of(x, -x))
                .toArray();
    }

    double next() {
        double x = switch (random.nextInt(12)) {
            case 0 -> random.nextDouble();
            case 1 -> random.nextDouble(50);
            case 2 -> random.nextDouble(1100);
            case 3 -> near(random.nextLong(1L << random.nextInt(1, 40)) * (Math.PI / 2));
            case 4 -> near(1);
            case 5 -> Double.longBitsToDouble(random.nextLong());
            case 6 -> Double.longBitsToDouble(random.nextLong() >>> random.nextInt(11, 64));
            case 7 -> random.nextLong(1L << random.nextInt(1, 56)) / 2.0;
            case 8 -> near(LANDMARKS[random.nextInt(LANDMARKS.length)]);
            case 9 -> near(Math.scalb(1.0, random.nextInt(-8, 60))) - random.nextInt(2);
            case 10 -> Float.intBitsToFloat(random.nextInt());
            default -> Math.scalb(random.nextDouble(), random.nextInt(-70, 70));
        };
        return random.nextBoolean() ? x : -x;
    }

    /** A second argument: unrelated, of a like size, or a power that takes the first to the ends of the range. */
    double partner(double first) {
        return switch (random.nextInt(6)) {
            case 0 -> first * random.nextDouble(-4, 4);
            case 1 -> random.nextDouble(-750, 750) / StrictMath.log(Math.abs(first));
            case 2 -> near((random.nextBoolean() ? 1024 : -1075) * LN2 / StrictMath.log(Math.abs(first)));
            default -> next();
        };
    }

    private double near(double x) {
        long reach = 1L << random.nextInt(46);
        return Double.longBitsToDouble(Double.doubleToLongBits(x) + random.nextLong(-reach, reach + 1));
    }
}
