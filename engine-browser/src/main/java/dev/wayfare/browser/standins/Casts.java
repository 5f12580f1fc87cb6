package dev.wayfare.browser.standins;

import org.teavm.jso.JSBody;

/** What each cast of a fraction, and each operation on floats, is compiled to. */
public final class Casts {
    private Casts() {}

    public static int toInt(double number) {
        return number >= 0x1p31 ? Integer.MAX_VALUE : number <= -0x1p31 ? Integer.MIN_VALUE : (int) number;
    }

    public static long toLong(double number) {
        return number >= 0x1p63 ? Long.MAX_VALUE : number > -0x1p63 ? (long) number : number < 0 ? Long.MIN_VALUE : 0;
    }

    public static float toFloat(float number) {
        return round(number);
    }

    @JSBody(params = "number", script = "return Math.fround(number);")
    private static native float round(float number);
}
