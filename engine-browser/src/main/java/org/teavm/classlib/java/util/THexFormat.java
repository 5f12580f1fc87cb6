package org.teavm.classlib.java.util;

import org.jspecify.annotations.NullMarked;

/** As much of it as a hash needs. */
@NullMarked
public final class THexFormat {
    private THexFormat() {}

    public static THexFormat of() {
        return new THexFormat();
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int from, int to) {
        StringBuilder hex = new StringBuilder();
        for (int i = from; i < to; i++) {
            hex.append(Character.forDigit((bytes[i] >> 4) & 15, 16)).append(Character.forDigit(bytes[i] & 15, 16));
        }
        return hex.toString();
    }
}
