package org.teavm.classlib.java.security;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.NullMarked;

/** Missing from TeaVM. */
@NullMarked
public class TDigestOutputStream extends FilterOutputStream {
    private final TMessageDigest digest;

    public TDigestOutputStream(OutputStream out, TMessageDigest digest) {
        super(out);
        this.digest = digest;
    }

    @Override
    public void write(int next) throws IOException {
        digest.update((byte) next);
        out.write(next);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        digest.update(bytes, from, length);
        out.write(bytes, from, length);
    }
}
