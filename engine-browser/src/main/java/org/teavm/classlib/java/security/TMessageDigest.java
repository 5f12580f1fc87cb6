package org.teavm.classlib.java.security;

import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.NullMarked;

/** SHA-256, as FIPS 180-4 has it. The browser's own answers only later, and only over HTTPS. */
@NullMarked
public final class TMessageDigest {
    private static final int[] PRIMES = IntStream.range(2, 312)
            .filter(n -> IntStream.range(2, n).allMatch(d -> n % d != 0))
            .toArray();
    private static final int[] ROUNDS =
            Arrays.stream(PRIMES).map(prime -> fraction(StrictMath.cbrt(prime))).toArray();
    private static final int[] START = Arrays.stream(PRIMES)
            .limit(8)
            .map(prime -> fraction(Math.sqrt(prime)))
            .toArray();

    private final int[] words = new int[64];
    private int[] state = START.clone();
    private int length;

    private TMessageDigest() {}

    /** The first 32 bits after the point. */
    private static int fraction(double root) {
        return (int) (long) (root * 0x1p32);
    }

    public static TMessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (!algorithm.equalsIgnoreCase("SHA-256")) {
            throw new NoSuchAlgorithmException(algorithm);
        }
        return new TMessageDigest();
    }

    public void update(byte next) {
        int word = (length >> 2) & 15;
        words[word] = (words[word] << 8) | (next & 255);
        if ((++length & 63) == 0) {
            compress();
        }
    }

    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    public void update(byte[] bytes, int from, int count) {
        for (int i = from; i < from + count; i++) {
            update(bytes[i]);
        }
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    public byte[] digest() {
        long bits = 8L * length;
        update((byte) 0x80);
        while ((length & 63) != 56) {
            update((byte) 0);
        }
        for (int shift = 56; shift >= 0; shift -= 8) {
            update((byte) (bits >>> shift));
        }
        byte[] digest = new byte[32];
        for (int i = 0; i < digest.length; i++) {
            digest[i] = (byte) (state[i >> 2] >>> (24 - 8 * (i & 3)));
        }
        state = START.clone();
        length = 0;
        return digest;
    }

    private void compress() {
        for (int i = 16; i < 64; i++) {
            int early = words[i - 15];
            int late = words[i - 2];
            words[i] = words[i - 16]
                    + (turn(early, 7) ^ turn(early, 18) ^ (early >>> 3))
                    + words[i - 7]
                    + (turn(late, 17) ^ turn(late, 19) ^ (late >>> 10));
        }
        // The eight working variables, which move round the array instead of through it.
        int[] v = state.clone();
        for (int i = 0; i < 64; i++) {
            int a = v[-i & 7];
            int b = v[(1 - i) & 7];
            int e = v[(4 - i) & 7];
            int first = v[(7 - i) & 7]
                    + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25))
                    + ((e & v[(5 - i) & 7]) ^ (~e & v[(6 - i) & 7]))
                    + ROUNDS[i]
                    + words[i];
            v[(3 - i) & 7] += first;
            v[(7 - i) & 7] = first + (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ ((a ^ b) & v[(2 - i) & 7]));
        }
        for (int i = 0; i < 8; i++) {
            state[i] += v[i];
        }
    }

    private static int turn(int word, int by) {
        return (word >>> by) | (word << -by);
    }
}
