package org.teavm.classlib.java.io;

import java.io.IOException;
import org.jspecify.annotations.NullMarked;

/** Missing from TeaVM. */
@NullMarked
public class TCharConversionException extends IOException {
    public TCharConversionException(String message) {
        super(message);
    }
}
