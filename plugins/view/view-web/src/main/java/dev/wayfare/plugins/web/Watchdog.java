package dev.wayfare.plugins.web;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Names a mod that never returns. Its thread cannot be stopped, so it is left behind and the server goes on. */
final class Watchdog implements AutoCloseable {
    private static final int SECONDS = 5;

    private final Catalog catalog;
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(Watchdog::daemon);

    Watchdog(Catalog catalog) {
        this.catalog = catalog;
    }

    static Thread daemon(Runnable job) {
        Thread thread = new Thread(job);
        thread.setDaemon(true);
        return thread;
    }

    /** Watches this thread until the result is cancelled, and reports whichever mod it is in after too long. */
    Future<?> watch(Consumer<String> stuckIn) {
        Thread thread = Thread.currentThread();
        return clock.scheduleWithFixedDelay(
                () -> catalog.modRunningOn(thread).ifPresent(stuckIn), SECONDS, 1, TimeUnit.SECONDS);
    }

    /** Runs work that calls mods, or throws a {@link ProblemException} if one of them does not return. */
    <T> T await(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        daemon(() -> {
                    Future<?> watch = watch(mod -> result.completeExceptionally(new ProblemException(Problem.error(
                            mod,
                            null,
                            "it has not returned for " + SECONDS + " seconds. Start again with --without " + mod))));
                    try {
                        result.complete(work.get());
                    } catch (RuntimeException | Error e) {
                        result.completeExceptionally(e);
                    } finally {
                        watch.cancel(false);
                    }
                })
                .start();
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    @Override
    public void close() {
        clock.shutdownNow();
    }
}
