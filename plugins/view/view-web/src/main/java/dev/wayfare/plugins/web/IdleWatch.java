package dev.wayfare.plugins.web;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Notices that the last page has closed: no socket is open, and no request comes. */
final class IdleWatch {
    private final AtomicLong quietSeconds = new AtomicLong();

    void heard() {
        quietSeconds.set(0);
    }

    /** It counts seconds and reads no clock, so that a computer which wakes from sleep gives its pages time to return. */
    void await(long seconds, BooleanSupplier connected) throws InterruptedException {
        while (quietSeconds.getAndIncrement() < seconds) {
            Thread.sleep(1000);
            if (connected.getAsBoolean()) {
                heard();
            }
        }
    }
}
