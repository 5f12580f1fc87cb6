import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each operation gives on a million seeded arguments, as {@code NAME=DIGEST}. */
final class Digests {
    private static final int COUNT = 1_000_000;
    private static final int TEXTS = 5_000;
    private static final double[] EDGES = {
        0, -0.0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2.5, 0.49999999999999994, 0x1p31, -0x1p31, 0x1p52, 0x1p63, -0x1p63,
        Math.PI, Math.PI / 2, 710, -745, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE, -Double.MAX_VALUE,
        Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN
    };
    private static final String[] PATTERNS = {
        "\\p{N}+", "\\p{L}[\\p{L}\\p{N}_]*", "(?i)[a-c]+", "(?iu)я+", "\\s+", "(?s)a.b", "a.b", "(?m)^\\w+$", "\\d+$",
        "(?<=a)(b|c)(?!\\.)", "[^\\W\\d]+?-", "(\\w)\\1", "\\Q.-\\E", "\\p{Lu}|\\p{Punct}", "\\h", "(a)|(b)"
    };
    private static final String LETTERS = "aabbcABZяЯé灯019٣_-.{ \u00a0\n\r\t";

    private final double[] xs = new double[COUNT];
    private final double[] ys = new double[COUNT];
    private final List<String> found = new ArrayList<>();
    private int state = 2026;

    Digests() {
        for (int i = 0; i < COUNT; i++) {
            boolean edge = i < EDGES.length * EDGES.length;
            xs[i] = edge ? EDGES[i / EDGES.length] : argument();
            ys[i] = edge ? EDGES[i % EDGES.length] : argument();
        }
    }

    String all() {
        functions();
        rounding();
        arithmetic();
        texts();
        return String.join(" ", found);
    }

    private void functions() {
        one("sin", StrictMath::sin);
        one("cos", StrictMath::cos);
        one("tan", StrictMath::tan);
        one("asin", StrictMath::asin);
        one("acos", StrictMath::acos);
        one("atan", StrictMath::atan);
        one("sinh", StrictMath::sinh);
        one("cosh", StrictMath::cosh);
        one("tanh", StrictMath::tanh);
        one("exp", StrictMath::exp);
        one("expm1", StrictMath::expm1);
        one("log", StrictMath::log);
        one("log10", StrictMath::log10);
        one("log1p", StrictMath::log1p);
        one("sqrt", StrictMath::sqrt);
        one("cbrt", StrictMath::cbrt);
        one("toRadians", StrictMath::toRadians);
        one("toDegrees", StrictMath::toDegrees);
        one("abs", StrictMath::abs);
        one("signum", StrictMath::signum);
        one("ulp", StrictMath::ulp);
        one("nextUp", StrictMath::nextUp);
        one("nextDown", StrictMath::nextDown);
        one("getExponent", StrictMath::getExponent);
        two("atan2", StrictMath::atan2);
        two("pow", StrictMath::pow);
        two("hypot", StrictMath::hypot);
        two("IEEEremainder", StrictMath::IEEEremainder);
        two("copySign", StrictMath::copySign);
        two("nextAfter", StrictMath::nextAfter);
        two("min", StrictMath::min);
        two("max", StrictMath::max);
        two("scalb", (x, y) -> StrictMath.scalb(x, (int) y));
        two("floorDiv", (x, y) -> StrictMath.floorDiv((int) x, (int) y | 1));
        two("floorMod", (x, y) -> StrictMath.floorMod((int) x, (int) y | 1));
    }

    private void rounding() {
        one("StrictMath.round", x -> fold(StrictMath.round(x)));
        one("StrictMath.rint", StrictMath::rint);
        one("StrictMath.floor", StrictMath::floor);
        one("StrictMath.ceil", StrictMath::ceil);
        one("Math.round", x -> fold(Math.round(x)));
        one("Math.round(float)", x -> Math.round((float) x));
        one("Math.rint", Math::rint);
        one("Math.floor", Math::floor);
        one("Math.ceil", Math::ceil);
        two("Math.min", Math::min);
        two("Math.max", Math::max);
        one("(int)", x -> (int) x);
        one("(long)", x -> fold((long) x));
        one("(float)", x -> (float) x);
        one("(int)(float)", x -> (int) (float) x);
        one("(float)(long)", x -> (float) (long) x);
    }

    private void arithmetic() {
        two("floats", (x, y) -> (float) x * (float) y + (float) x / (float) y - 0.1f);
        two("a%b", (x, y) -> x % y);
        two("a<b", (x, y) -> (x < y ? 1 : 0) + (x >= y ? 2 : 0) + (!(x > y) ? 4 : 0) + (x == y ? 8 : 0));
        two("compare", Double::compare);
        digest("a+(b+c)", COUNT, i -> xs[i] + (ys[i] + xs[COUNT - 1 - i]));
        digest("a*(b/c)", COUNT, i -> xs[i] * (ys[i] / xs[COUNT - 1 - i]));
        digest("sum", COUNT / 8, i -> Arrays.stream(xs, 8 * i, 8 * i + 8).sum());
        digest("average", COUNT / 8, i -> Arrays.stream(ys, 8 * i, 8 * i + 8).average().orElseThrow());
    }

    private void texts() {
        one("parse(toString)", x -> Double.parseDouble(Double.toString(x)));
        // Java 17 prints a needless digit for a few large numbers, so only the text of these is held equal.
        digest("toString", COUNT, i -> Double.toString(next() % 10_000_000 / 1000.0).hashCode());
        digest("parseDouble", COUNT, i -> Double.parseDouble(next() + "." + (next() >>> 1) + "e" + next() % 330));
        for (String source : PATTERNS) {
            Pattern pattern = Pattern.compile(source);
            digest("/" + source + "/", TEXTS, i -> matches(pattern, text()).hashCode());
        }
    }

    private static String matches(Pattern pattern, String text) {
        StringBuilder all = new StringBuilder();
        for (Matcher match = pattern.matcher(text); match.find(); ) {
            all.append(match.start()).append(match.group(match.groupCount()));
        }
        return all + pattern.matcher(text).replaceAll("<$0>") + String.join("|", pattern.split(text));
    }

    private void one(String name, DoubleUnaryOperator operation) {
        digest(name, COUNT, i -> operation.applyAsDouble(xs[i]));
    }

    private void two(String name, DoubleBinaryOperator operation) {
        digest(name, COUNT, i -> operation.applyAsDouble(xs[i], ys[i]));
    }

    private void digest(String name, int count, IntToDoubleFunction result) {
        int digest = 0;
        for (int i = 0; i < count; i++) {
            digest = Integer.rotateLeft(digest, 5) * 31 + fold(Double.doubleToLongBits(result.applyAsDouble(i)));
        }
        found.add(name + "=" + digest);
    }

    private static int fold(long bits) {
        return (int) (bits >> 32) * 31 + (int) bits;
    }

    private int next() {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return state;
    }

    private double argument() {
        double unit = next() * 0x1p-31 + next() * 0x1p-62;
        return switch (next() & 7) {
            case 0 -> Double.longBitsToDouble((long) next() << 32 ^ next());
            case 1 -> next() % 200 / 2.0;
            case 2 -> unit * 0x1p33;
            case 3 -> unit * 0x1p64;
            case 4 -> unit * 800;
            case 5 -> unit * 10;
            default -> unit;
        };
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int left = next() & 15; left > 0; left--) {
            text.append(LETTERS.charAt((next() >>> 1) % LETTERS.length()));
        }
        return text.toString();
    }
}
