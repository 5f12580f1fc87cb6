package dev.wayfare.browser.maths;

/** Raises x to the power y as {@code 2^(y * log2(x))}, with the logarithm in more than double precision. */
final class Powers {
    private static final Polynomial LOG = new Polynomial(
            0x1.3333333333303p-1,
            0x1.b6db6db6fabffp-2,
            0x1.55555518f264dp-2,
            0x1.17460a91d4101p-2,
            0x1.d864a93c9db65p-3,
            0x1.a7e284a454eefp-3);
    private static final double LN2 = 0x1.62e42fefa39efp-1;
    private static final Split SPLIT_LN2 = new Split(0x1.62e43p-1, -0x1.05c610ca86c39p-29);
    private static final Split LOG2_E = new Split(0x1.715476p0, 0x1.4ae0bf85ddf44p-26);
    /** Two thirds of log2(e). */
    private static final double FACTOR = 0x1.ec709dc3a03fdp-1;

    private static final Split SPLIT_FACTOR = new Split(0x1.ec709ep-1, -0x1.e2fe0145b01f5p-28);
    private static final Split LOG2_THREE_HALVES = new Split(0x1.2b8034p-1, 0x1.cfdeb43cfd006p-27);
    private static final Split ZERO = new Split(0, 0);
    /** How far below 1024 the binary logarithm of a number that rounds to infinity can be. */
    private static final double OVERFLOW_MARGIN = 0x1.71547652b82fep-54;

    /** A number as a short head, which multiplies exactly, plus a tail. */
    private record Split(double head, double tail) {
        static Split ofSum(double large, double small) {
            double head = Binary.head(large + small);
            return new Split(head, small - (head - large));
        }
    }

    private Powers() {}

    static double pow(double x, double y) {
        if (y == 0) {
            return 1;
        }
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        if (y == 1) {
            return x;
        }
        if (y == -1) {
            return 1 / x;
        }
        if (y == 2) {
            return x * x;
        }
        if (y == 0.5 && x > 0) {
            return Math.sqrt(x);
        }
        boolean whole = Math.floor(y) == y;
        if (x < 0 && Double.isFinite(x) && !whole) {
            return Double.NaN;
        }
        boolean odd = whole && Math.floor(y / 2) * 2 != y;
        double size = ofPositive(Math.abs(x), y);
        return odd && Binary.isNegative(x) ? -size : size;
    }

    private static double ofPositive(double x, double y) {
        if (x == 1) {
            return Double.isInfinite(y) ? Double.NaN : 1;
        }
        boolean hugePower = Binary.size(y) > 0x41e00000;
        boolean nearOne = Words.high(x) >= Binary.ONE - 1 && Words.high(x) <= Binary.ONE;
        if (x == 0 || Double.isInfinite(x) || Math.abs(y) > 0x1p65 || (hugePower && !nearOne)) {
            return (x > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0;
        }
        Split log = hugePower ? log2NearOne(x - 1) : log2(x);
        double yHead = Binary.head(y);
        return exp2(yHead * log.head(), (y - yHead) * log.head() + y * log.tail());
    }

    /** The binary logarithm of 1 + t, for t within 2^-20 of zero. */
    private static Split log2NearOne(double t) {
        double less = (t * t) * (0.5 - t * (1.0 / 3 - t * 0.25));
        return Split.ofSum(LOG2_E.head() * t, t * LOG2_E.tail() - less * Logarithms.LOG2_E);
    }

    /** Sums a series in {@code s = (m - c) / (m + c)}, where c is 1 or 3/2, whichever is nearer the mantissa m. */
    private static Split log2(double x) {
        int twos = Logarithms.exponent(x);
        double m = Logarithms.mantissa(x);
        int fraction = Words.high(m) & Binary.FRACTION;
        if (fraction >= 0xbb67a) {
            twos++;
            m /= 2;
        }
        boolean middle = fraction > 0x3988e && fraction < 0xbb67a;
        double centre = middle ? 1.5 : 1;
        Split logCentre = middle ? LOG2_THREE_HALVES : ZERO;

        double top = m - centre;
        double inverse = 1 / (m + centre);
        double s = top * inverse;
        double sHead = Binary.head(s);
        double bottomHead = Words.of(((Words.high(m) >> 1) | 0x20000000) + (middle ? 0xc0000 : 0x80000), 0);
        double bottomTail = m - (bottomHead - centre);
        double sTail = inverse * ((top - sHead * bottomHead) - sHead * bottomTail);

        // Three halves of the natural logarithm are s * (3 + s^2 + rest).
        double square = s * s;
        double rest = square * square * LOG.at(square) + sTail * (sHead + s);
        double headSquare = sHead * sHead;
        double seriesHead = Binary.head(3 + headSquare + rest);
        double seriesTail = rest - ((seriesHead - 3) - headSquare);
        Split product = Split.ofSum(sHead * seriesHead, sTail * seriesHead + seriesTail * s);

        double large = SPLIT_FACTOR.head() * product.head();
        double small = SPLIT_FACTOR.tail() * product.head() + product.tail() * FACTOR + logCentre.tail();
        double head = Binary.head(((large + small) + logCentre.head()) + twos);
        return new Split(head, small - (((head - twos) - logCentre.head()) - large));
    }

    /** Two to the power of {@code large + small}. */
    private static double exp2(double large, double small) {
        double sum = small + large;
        if (sum > 1024 || (sum == 1024 && small + OVERFLOW_MARGIN > sum - large)) {
            return Double.POSITIVE_INFINITY;
        }
        if (sum < -1075 || (sum == -1075 && small <= sum - large)) {
            return 0;
        }
        int twos = Binary.size(sum) > 0x3fe00000 ? (int) (sum + (sum < 0 ? -0.5 : 0.5)) : 0;
        Split fraction = Split.ofSum(large - twos, small);
        double head = fraction.head() * SPLIT_LN2.head();
        double tail = fraction.tail() * LN2 + fraction.head() * SPLIT_LN2.tail();
        double r = head + tail;
        double lost = tail - (r - head);
        double c = Exponentials.correction(r);
        return Binary.scale(1 - (((r * c) / (c - 2) - (lost + r * lost)) - r), twos);
    }
}
