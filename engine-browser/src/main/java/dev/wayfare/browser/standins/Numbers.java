package dev.wayfare.browser.standins;

import java.math.BigDecimal;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float64Array;
import org.teavm.jso.typedarrays.Int32Array;

/** Numbers to and from text, where TeaVM's own are a digit out now and then. */
public final class Numbers {
    private Numbers() {}

    @For("java.lang.Double")
    public static double parseDouble(String text) {
        double number = parse(text);
        if (Double.isNaN(number) && !text.trim().equals("NaN")) {
            throw new NumberFormatException("For input string: \"" + text + "\"");
        }
        return number;
    }

    @JSBody(
            params = "text",
            script =
                    "return /^\\s*[-+]?(Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[dDfF]?)\\s*$/.test(text) ? parseFloat(text) : NaN;")
    private static native double parse(String text);

    @For("java.lang.Double")
    public static String toString(double number) {
        return print(number);
    }

    @For("com.fasterxml.jackson.core.io.NumberOutput")
    public static String toString(double number, boolean fast) {
        return print(number);
    }

    @For("com.fasterxml.jackson.core.io.NumberOutput")
    public static String toString(float number, boolean fast) {
        return Float.toString(number);
    }

    @For("java.lang.StringBuilder")
    public static StringBuilder append(@For.Self StringBuilder text, double number) {
        return text.append(print(number));
    }

    @JSBody(params = "number", script = """
        var size = Math.abs(number);
        if (size === 0) return 1 / number < 0 ? '-0.0' : '0.0';
        if (!isFinite(size)) return String(number);
        var parts = size >= 1e-3 && size < 1e7 ? [String(number)] : number.toExponential().split(/e\\+?/);
        if (parts[0].indexOf('.') < 0) parts[0] += '.0';
        return parts.join('E');""")
    private static native String print(double number);

    private static final String WORDS = "dev.wayfare.browser.maths.Words";
    private static final Float64Array NUMBER = new Float64Array(1);

    /** Every machine that has a browser stores the low word first. */
    private static final Int32Array HALVES = new Int32Array(NUMBER.getBuffer());

    @For(WORDS)
    public static int high(double number) {
        NUMBER.set(0, number);
        return HALVES.get(1);
    }

    @For(WORDS)
    public static int low(double number) {
        NUMBER.set(0, number);
        return HALVES.get(0);
    }

    @For(WORDS)
    public static double of(int high, int low) {
        HALVES.set(1, high);
        HALVES.set(0, low);
        return NUMBER.get(0);
    }

    @For("java.math.BigDecimal")
    public static double doubleValue(@For.Self BigDecimal number) {
        return parse(number.toString());
    }
}
