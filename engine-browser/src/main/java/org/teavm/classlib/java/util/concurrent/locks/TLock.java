package org.teavm.classlib.java.util.concurrent.locks;

import org.jspecify.annotations.NullMarked;

/** A page has one thread, so a lock is always free. */
@NullMarked
public interface TLock {
    default void lock() {}

    default boolean tryLock() {
        return true;
    }

    default void unlock() {}
}
