package dev.wayfare.plugins.creatures;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The numbers of a seed string: mulberry32, seeded by the 32-bit FNV-1a hash of the string's UTF-16 code units. */
final class Mulberry {
    private int state;

    Mulberry(String seed) {
        state = hash(seed);
    }

    static int hash(String seed) {
        int hash = 0x811C9DC5;
        for (int i = 0; i < seed.length(); i++) {
            hash = (hash ^ seed.charAt(i)) * 16_777_619;
        }
        return hash;
    }

    /** The next output, unsigned. */
    long next() {
        state += 0x6D2B79F5;
        int bits = (state ^ (state >>> 15)) * (state | 1);
        bits ^= bits + (bits ^ (bits >>> 7)) * (bits | 61);
        return Integer.toUnsignedLong(bits ^ (bits >>> 14));
    }

    double uniform() {
        return (double) next() * 0x1.0p-32;
    }

    int between(int low, int high) {
        return low + (int) (uniform() * (high - low + 1));
    }

    /** One item, by weight. It takes one number, so that a longer list shifts no later draw. */
    <T> T pick(List<T> items, ToDoubleFunction<T> weight) {
        double total = 0;
        for (T item : items) {
            total += weight.applyAsDouble(item);
        }
        double point = uniform() * total;
        for (T item : items) {
            point -= weight.applyAsDouble(item);
            if (point < 0) {
                return item;
            }
        }
        return items.get(items.size() - 1);
    }
}
