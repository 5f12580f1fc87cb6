package dev.wayfare.core.game;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Watchdog;
import dev.wayfare.core.world.ModCalls;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

/** The {@link Watchdog} of a catalog. It counts how many looks in a row have found each thread in the same call. */
public final class CallWatchdog implements Watchdog {
    private final ModCalls calls;
    private Map<List<Object>, Integer> looks = Map.of();

    public CallWatchdog(ModCalls calls) {
        this.calls = calls;
    }

    @Override
    public Map<Thread, Problem> look() {
        Map<List<Object>, Integer> now = new HashMap<>();
        Map<Thread, Problem> stuck = new HashMap<>();
        calls.running().forEach((thread, call) -> {
            List<Object> which = List.of(call.by(), call.number());
            int before = looks.getOrDefault(which, 0);
            now.put(which, before + 1);
            if (before >= SECONDS) {
                stuck.put(
                        thread,
                        Problem.error(
                                call.mod(),
                                null,
                                "it has not returned for " + SECONDS + " seconds. Leave it out with --without "
                                        + call.mod()));
            }
        });
        looks = now;
        return stuck;
    }

    @Override
    public <T> T await(Future<T> work, Predicate<Thread> threads) {
        while (true) {
            try {
                if (isDone(work)) {
                    return work.get();
                }
                look().forEach((thread, problem) -> {
                    if (threads.test(thread)) {
                        throw new ProblemException(problem);
                    }
                });
            } catch (OutOfMemoryError leftToTheLoader) {
                // Content has filled the memory, and the thread that is loading it will say whose.
                looks = Map.of();
            } catch (ExecutionException e) {
                throw unchecked(requireNonNull(e.getCause()));
            } catch (InterruptedException e) {
                work.cancel(true);
                Thread.currentThread().interrupt();
                throw new IllegalStateException("the wait was interrupted", e);
            }
        }
    }

    private static boolean isDone(Future<?> work) throws ExecutionException, InterruptedException {
        try {
            work.get(1, TimeUnit.SECONDS);
            return true;
        } catch (TimeoutException notYet) {
            return false;
        }
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException failure
                ? failure
                : thrown instanceof IOException failure
                        ? new UncheckedIOException(failure)
                        : new IllegalStateException(thrown);
    }
}
