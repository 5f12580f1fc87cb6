package dev.wayfare.browser.maths;

/** Takes quarter turns from an angle until about an eighth of a turn, at most, is left. */
final class Reduction {
    private static final double TWO_OVER_PI = 0x1.45f306dc9c883p-1;
    /** Pi/2 in pieces of 33 bits, whose products with a count of quarter turns are exact. */
    private static final double[] PIECES = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69};
    /** What remains of pi/2 after each piece. */
    private static final double[] RESTS = {0x1.0b4611a626331p-34, 0x1.3198a2e037073p-69, 0x1.b839a252049c1p-104};

    private Reduction() {}

    /** Reduces a finite angle. */
    static Angle of(double x) {
        int size = Binary.size(x);
        if (size <= 0x3fe921fb) {
            return new Angle(0, x, 0);
        }
        double positive = Math.abs(x);
        Angle angle;
        if (size < 0x4002d97c) {
            angle = oneQuarter(positive, size);
        } else if (size <= 0x413921fb) {
            angle = manyQuarters(positive, size);
        } else {
            angle = LargeReduction.of(positive);
        }
        return x < 0 ? angle.negated() : angle;
    }

    /** Up to 3 pi/4. */
    private static Angle oneQuarter(double x, int size) {
        double left = x - PIECES[0];
        double rest = RESTS[0];
        if (size == 0x3ff921fb) { // So near pi/2 that most bits cancel.
            left -= PIECES[1];
            rest = RESTS[1];
        }
        double head = left - rest;
        return new Angle(1, head, (left - head) - rest);
    }

    /** Up to 2^20 quarter turns. Takes a further piece of pi/2 whenever too many bits have cancelled. */
    private static Angle manyQuarters(double x, int size) {
        int quarters = (int) (x * TWO_OVER_PI + 0.5);
        double left = x - quarters * PIECES[0];
        double rest = quarters * RESTS[0];
        double head = left - rest;
        boolean clear = quarters < 32 && size != Words.high(quarters * PIECES[0]);
        for (int piece = 1; piece <= 2 && !clear; piece++) {
            int cancelled = Binary.exponent(x) - Binary.exponent(head);
            if (cancelled <= (piece == 1 ? 16 : 49)) {
                break;
            }
            double before = left;
            double taken = quarters * PIECES[piece];
            left = before - taken;
            rest = quarters * RESTS[piece] - ((before - left) - taken);
            head = left - rest;
        }
        return new Angle(quarters, head, (left - head) - rest);
    }
}
