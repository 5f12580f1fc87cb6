package org.teavm.classlib.java.util.concurrent.atomic;

import org.jspecify.annotations.NullMarked;

/** A plain array, since a page has one thread. */
@NullMarked
public class TAtomicIntegerArray {
    private final int[] items;

    public TAtomicIntegerArray(int length) {
        items = new int[length];
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int value) {
        items[index] = value;
    }

    public boolean compareAndSet(int index, int expected, int value) {
        boolean same = items[index] == expected;
        items[index] = same ? value : items[index];
        return same;
    }
}
