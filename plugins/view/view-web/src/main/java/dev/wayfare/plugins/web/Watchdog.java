package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Names a mod that never returns. Its thread cannot be stopped, so it is left behind and the server goes on. */
final class Watchdog {
    static final int SECONDS = 5;

    private Watchdog() {}

    static Thread daemon(Runnable job) {
        Thread thread = new Thread(job);
        thread.setDaemon(true);
        return thread;
    }

    /** Runs work that calls mods, or throws a {@link ProblemException} if one of them does not return. */
    static <T> T await(Catalog catalog, Callable<T> work) {
        FutureTask<T> result = new FutureTask<>(work);
        Thread thread = daemon(result);
        thread.start();
        for (int seconds = SECONDS; ; seconds = 1) {
            try {
                return result.get(seconds, TimeUnit.SECONDS);
            } catch (TimeoutException slow) {
                catalog.modRunningOn(thread).ifPresent(mod -> {
                    throw new ProblemException(Problem.error(
                            mod,
                            null,
                            "it has not returned for " + SECONDS + " seconds. Start again with --without " + mod));
                });
            } catch (ExecutionException | InterruptedException e) {
                throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
            }
        }
    }
}
