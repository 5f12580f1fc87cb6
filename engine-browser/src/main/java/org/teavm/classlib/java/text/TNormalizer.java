package org.teavm.classlib.java.text;

import org.jspecify.annotations.NullMarked;
import org.teavm.jso.JSBody;

/** The browser's own. */
@NullMarked
public final class TNormalizer {
    /** As Unicode names them. */
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return apply(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String apply(String text, String form);
}
