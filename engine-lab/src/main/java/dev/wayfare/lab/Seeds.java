package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A range of seeds, and the threads that share them out. */
record Seeds(long first, long runs, int threads, LongConsumer progress, BooleanSupplier stopped) {
    static final long REPORT_MILLIS = 100;

    /** Plays one seed into a thread's own result. It runs {@code pulse} after each step. */
    interface Job<R> {
        void play(R result, long seed, Runnable pulse);
    }

    /** Tries one seed, as a {@link Job} plays it. */
    interface Search {
        boolean finds(long seed, Runnable pulse);
    }

    /** One thread's counts. They are only shown, so it does no harm that another thread reads them late. */
    private static final class Pulse implements Runnable {
        long steps;
        long games;

        @Override
        public void run() {
            steps++;
        }
    }

    Seeds {
        if (runs < 1 || threads < 1 || first < 0 || runs > Engine.SEEDS - first) {
            throw new IllegalArgumentException(
                    "a lab needs a run, a thread, and seeds from 0 to " + (Engine.SEEDS - 1));
        }
    }

    Seeds range(long from, long count) {
        return new Seeds(from, count, threads, progress, stopped);
    }

    Seeds reporting(LongConsumer gamesDone) {
        return new Seeds(first, runs, threads, gamesDone, stopped);
    }

    /** So many ranges of about one size. */
    List<Seeds> cut(int parts) {
        LongUnaryOperator start = part -> runs / parts * part + runs % parts * part / parts;
        return LongStream.range(0, parts)
                .mapToObj(part ->
                        range(first + start.applyAsLong(part), start.applyAsLong(part + 1) - start.applyAsLong(part)))
                .toList();
    }

    /** Plays every seed. {@code merge} must give the same result however the seeds were shared out. */
    <R> R play(Supplier<R> empty, Job<R> job, BiConsumer<R, R> merge) {
        List<R> parts = share(new AtomicLong(first + runs), empty, job);
        parts.subList(1, parts.size()).forEach(part -> merge.accept(parts.get(0), part));
        return parts.get(0);
    }

    /** The lowest seed that a search finds. */
    OptionalLong first(Search search) {
        AtomicLong end = new AtomicLong(first + runs);
        share(end, () -> end, (lowest, seed, pulse) -> {
            if (search.finds(seed, pulse)) {
                lowest.accumulateAndGet(seed, Math::min);
            }
        });
        return end.get() < first + runs ? OptionalLong.of(end.get()) : OptionalLong.empty();
    }

    private <R> List<R> share(AtomicLong end, Supplier<R> empty, Job<R> job) {
        AtomicLong next = new AtomicLong(first);
        long batch = Math.max(1, Math.min(16, runs / threads / 64));
        List<Pulse> pulses = new CopyOnWriteArrayList<>();
        Callable<R> worker = () -> {
            Pulse pulse = new Pulse();
            pulses.add(pulse);
            R result = empty.get();
            for (long from = next.getAndAdd(batch); from < end.get(); from = next.getAndAdd(batch)) {
                for (long seed = from; seed < Math.min(end.get(), from + batch); seed++) {
                    job.play(result, seed, pulse);
                    pulse.games++;
                    if (stopped.getAsBoolean()) {
                        return result;
                    }
                }
            }
            return result;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> new Thread(task, Lab.THREAD));
        try {
            CompletionService<R> done = new ExecutorCompletionService<>(pool);
            Collections.nCopies(threads, worker).forEach(done::submit);
            return await(done, pulses);
        } catch (ExecutionException e) {
            throw failure(e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        } finally {
            next.set(Engine.SEEDS);
            pool.shutdown();
        }
    }

    private <R> List<R> await(CompletionService<R> done, List<Pulse> pulses)
            throws InterruptedException, ExecutionException {
        List<R> results = new ArrayList<>();
        for (long reported = 0; results.size() < threads; ) {
            Future<R> result = done.poll(REPORT_MILLIS, TimeUnit.MILLISECONDS);
            long steps = pulses.stream()
                    .mapToLong(pulse -> pulse.steps + pulse.games)
                    .sum();
            if (result != null) {
                results.add(result.get());
            } else if (steps != reported) {
                reported = steps;
                progress.accept(pulses.stream().mapToLong(pulse -> pulse.games).sum());
            }
        }
        return results;
    }

    static RuntimeException failure(ExecutionException e) {
        return e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
    }

    static RuntimeException interrupted(InterruptedException e) {
        Thread.currentThread().interrupt();
        return new IllegalStateException("the lab was interrupted", e);
    }
}
