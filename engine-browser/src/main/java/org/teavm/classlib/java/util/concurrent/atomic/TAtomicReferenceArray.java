package org.teavm.classlib.java.util.concurrent.atomic;

import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** A plain array, since a page has one thread. */
@NullMarked
public class TAtomicReferenceArray {
    private final @Nullable Object[] items;

    public TAtomicReferenceArray(int length) {
        items = new Object[length];
    }

    public @Nullable Object get(int index) {
        return items[index];
    }

    public void set(int index, @Nullable Object value) {
        items[index] = value;
    }

    public @Nullable Object getAndSet(int index, @Nullable Object value) {
        Object old = items[index];
        items[index] = value;
        return old;
    }
}
