package dev.wayfare.api;

import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Predicate;

/**
 * Names a mod that never returns. It times one call into one mod, so a long load or a long game is no hang. It has no
 * thread of its own: use it from one that plays no game. A stuck thread cannot be stopped, so make it a daemon.
 */
public interface Watchdog {
    /** How long one call may take. */
    int SECONDS = 10;

    /**
     * The threads that are stuck, each with a problem that names the mod. Call it once a second. It counts looks rather
     * than time, so a machine that wakes from sleep accuses nobody.
     */
    Map<Thread, Problem> look();

    /**
     * Waits for work that another thread is doing, and meanwhile looks at some threads. It throws whatever the work threw,
     * with an IOException as an UncheckedIOException, or a {@link ProblemException} if one of those threads is stuck.
     */
    <T> T await(Future<T> work, Predicate<Thread> threads);
}
