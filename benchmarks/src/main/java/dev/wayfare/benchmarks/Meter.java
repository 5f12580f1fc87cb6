package dev.wayfare.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Collects how long inputs took to show, and how fast the games ran between them. */
final class Meter {
    private final List<Long> waits = new ArrayList<>();
    private long ticks;
    private long running;

    synchronized void reset() {
        waits.clear();
        ticks = 0;
        running = 0;
    }

    synchronized void waited(long nanos) {
        waits.add(nanos);
    }

    synchronized void ran(long steps, long nanos) {
        ticks += steps;
        running += nanos;
    }

    synchronized int count() {
        return waits.size();
    }

    synchronized void print(String what) {
        Collections.sort(waits);
        String pace = running == 0
                ? ""
                : String.format(Locale.ROOT, ", %.1f ticks a second in each running game", ticks * 1e9 / running);
        System.out.printf(
                Locale.ROOT,
                "%s: %d inputs, median %.1f ms, p99 %.1f ms%s%n",
                what,
                waits.size(),
                waits.get(waits.size() / 2) / 1e6,
                waits.get(waits.size() * 99 / 100) / 1e6,
                pace);
    }
}
