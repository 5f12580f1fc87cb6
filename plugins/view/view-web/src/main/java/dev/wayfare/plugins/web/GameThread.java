package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Watchdog;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that touches a game, so that a slow game holds up no other. */
final class GameThread {
    private static final Logger LOG = LoggerFactory.getLogger(GameThread.class);
    private static final int PATIENCE_SECONDS = Watchdog.SECONDS + 2;

    private final ScheduledExecutorService jobs = Executors.newSingleThreadScheduledExecutor(job -> {
        Thread made = daemon(job);
        thread = made;
        return made;
    });
    private volatile @Nullable Thread thread;

    static Thread daemon(Runnable job) {
        Thread made = new Thread(job);
        made.setDaemon(true);
        return made;
    }

    /** Runs work that calls mods on a thread that can be left behind, and throws a {@link ProblemException} if it must be. */
    static <T> T await(Catalog catalog, Callable<T> work) {
        FutureTask<T> result = new FutureTask<>(work);
        Thread made = daemon(result);
        made.start();
        return catalog.watchdog().await(result, made::equals);
    }

    /** Returns false if it has been stopped. */
    boolean post(Runnable job) {
        try {
            jobs.execute(() -> run(job));
            return true;
        } catch (RejectedExecutionException stopped) {
            return false;
        }
    }

    /**
     * Repeats a job until what this returns is run. Turns that are missed are dropped, since making up for them would keep
     * the posted jobs waiting.
     */
    Runnable repeat(Runnable job, double perSecond) {
        AtomicBoolean going = new AtomicBoolean(true);
        repeat(job, System.nanoTime(), (long) (1e9 / perSecond), going);
        return () -> going.set(false);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the job catches its own failures
    private void repeat(Runnable job, long last, long nanos, AtomicBoolean going) {
        long now = System.nanoTime();
        long wait = Math.max(0, last + nanos - now);
        jobs.schedule(
                () -> {
                    if (going.get()) {
                        run(job);
                        repeat(job, now + wait, nanos, going);
                    }
                },
                wait,
                TimeUnit.NANOSECONDS);
    }

    /** Waits for a job's result, for longer than one call into a mod may take. There is none if the thread is stuck or stopped. */
    <T> Optional<T> ask(Callable<T> job) {
        try {
            return Optional.of(jobs.submit(job).get(PATIENCE_SECONDS, TimeUnit.SECONDS));
        } catch (ExecutionException | TimeoutException | RejectedExecutionException e) {
            LOG.debug("A game did not answer", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }

    private void run(Runnable job) {

        try {
            job.run();
        } catch (RuntimeException e) {
            LOG.error("A game could not be shown", e);
        }
    }

    /** Null until it has had a job. */
    @Nullable
    Thread thread() {
        return thread;
    }

    void stop() {
        jobs.shutdownNow();
    }
}
