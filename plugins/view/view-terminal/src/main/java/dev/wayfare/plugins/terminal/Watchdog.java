package dev.wayfare.plugins.terminal;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** Plays on a thread of its own, so that a mod which never returns can be named instead of freezing the terminal. */
final class Watchdog {
    private static final int SECONDS = 10;

    private final Catalog catalog;
    private final AtomicLong progress = new AtomicLong();
    private volatile Runnable cleanUp = () -> {};

    Watchdog(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Says that the game has come back from the engine. */
    void feed() {
        progress.incrementAndGet();
    }

    /** What must be done if the playing thread has to be abandoned. */
    void beforeGivingUp(Runnable job) {
        cleanUp = job;
    }

    /** Runs the play to its end, or throws a {@link ProblemException} that names the mod in which it is stuck. */
    void watch(Callable<Boolean> play) throws IOException {
        FutureTask<Boolean> task = new FutureTask<>(play);
        Thread thread = new Thread(task, "play");
        thread.setDaemon(true);
        thread.start();
        long seen = -1;
        for (int stuck = 0; !finishes(task); ) {
            Optional<String> mod = catalog.modRunningOn(thread);
            stuck = progress.get() != seen ? 0 : mod.isPresent() ? stuck + 1 : stuck;
            seen = progress.get();
            if (stuck >= SECONDS) {
                cleanUp.run();
                throw new ProblemException(Problem.error(
                        mod.orElseThrow(),
                        null,
                        "it has not returned for " + SECONDS
                                + " seconds. The last autosave stands: play on with --without " + mod.get()));
            }
        }
    }

    private static boolean finishes(Future<Boolean> task) throws IOException {
        try {
            return task.get(1, TimeUnit.SECONDS);
        } catch (TimeoutException notYet) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new IOException(e.getCause());
        }
    }
}
