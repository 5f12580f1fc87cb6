package org.teavm.classlib.java.util.concurrent;

import org.jspecify.annotations.NullMarked;

/** A page has one thread, so nothing could end a wait. */
@NullMarked
public class TCountDownLatch {
    private int count;

    public TCountDownLatch(int count) {
        this.count = count;
    }

    public void countDown() {
        count--;
    }

    public void await() {
        if (count > 0) {
            throw new IllegalStateException("a page cannot wait for another thread");
        }
    }
}
