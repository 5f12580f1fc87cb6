package dev.wayfare.api;

import java.util.List;

/**
 * A sequence of random numbers that is the same on every JVM: SplitMix64, keyed by a seed and a name. Its whole state
 * is its {@link #position}. Each method that draws moves it by exactly one.
 */
public final class RandomStream {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final long key;
    private long position;

    private RandomStream(long key) {
        this.key = key;
    }

    /** The start of a stream. In a step use {@link WorldState#random()}, which is saved; this one is not. */
    public static RandomStream of(long seed, String name) {
        long key = mix(seed + GAMMA);
        for (int i = 0; i < name.length(); i++) {
            key = mix(key + GAMMA + name.charAt(i));
        }
        return new RandomStream(key);
    }

    /** A number from 0 up to, but never, 1. */
    public double uniform() {
        return (mix(key + ++position * GAMMA) >>> 11) * 0x1.0p-53;
    }

    /** True with the given probability: never at 0 or below, always at 1 or above. */
    public boolean chance(double probability) {
        return uniform() < probability;
    }

    /** A whole number, both ends included. Throws IllegalArgumentException if {@code low} is above {@code high}. */
    public int between(int low, int high) {
        if (low > high) {
            throw new IllegalArgumentException("there is no number from " + low + " up to " + high);
        }
        return (int) (low + (long) (uniform() * ((long) high - low + 1)));
    }

    /** One item of a list that is not empty, each as likely. */
    public <T> T pick(List<T> items) {
        return items.get(between(0, items.size() - 1));
    }

    /** How many numbers have been drawn. */
    public long position() {
        return position;
    }

    /** Moves to where the stream stands after that many draws. */
    public void seek(long draws) {
        position = draws;
    }

    private static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
