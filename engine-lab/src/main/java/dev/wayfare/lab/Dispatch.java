package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/**
 * Cuts ranges of seeds into batches for a cluster, and merges the results as they come.
 *
 * @param lab as a {@link Batch} has it
 */
record Dispatch(Cluster cluster, String lab) {
    /** Gives a result for each of some ranges. They play side by side, and share the progress and the stop of the first. */
    <R> List<R> play(Work<R> work, Map<String, String> set, List<Seeds> parts) {
        Map<Long, R> byOrigin = new LinkedHashMap<>();
        List<byte[]> tasks = new ArrayList<>();
        int cuts = Math.max(1, cluster.ranges() / parts.size());
        for (Seeds part : parts) {
            byOrigin.put(part.first(), work.empty().get());
            for (Seeds range : part.cut((int) Math.min(cuts, part.runs()))) {
                tasks.add(Wire.write(
                        new Batch(work.traced(), lab, set, part.first(), range.first(), range.runs())::pass));
            }
        }
        Seeds first = parts.get(0);
        long games = gather(tasks, first, wire -> {
            Batch batch = Batch.read(wire);
            R result = work.empty().get();
            work.pass().accept(result, wire);
            work.merge().accept(requireNonNull(byOrigin.get(batch.origin())), result);
            return batch.runs();
        });
        if (games == 0) {
            // It was stopped at once, and no figure can be had from no game.
            byOrigin.put(first.first(), work.play(first.range(first.first(), 1), first.first()));
        }
        return List.copyOf(byOrigin.values());
    }

    /** Returns how many games have come back. */
    private long gather(List<byte[]> tasks, Seeds seeds, ToLongFunction<Wire> merge) {
        BlockingQueue<byte[]> arrived = new LinkedBlockingQueue<>();
        Future<?> job = cluster.submit(tasks, arrived::add);
        long games = 0;
        try {
            for (int left = tasks.size(); left > 0 && !seeds.stopped().getAsBoolean(); ) {
                boolean over = job.isDone();
                byte[] result = arrived.poll(Seeds.REPORT_MILLIS, TimeUnit.MILLISECONDS);
                if (result != null) {
                    left--;
                    games += merge.applyAsLong(Wire.reading(result));
                } else if (over) {
                    job.get();
                    throw new IllegalStateException("the cluster gave no result for " + left + " of its tasks");
                }
                seeds.progress().accept(games);
            }
            if (!seeds.stopped().getAsBoolean()) {
                job.get();
            }
            return games;
        } catch (ExecutionException e) {
            throw Seeds.failure(e);
        } catch (InterruptedException e) {
            throw Seeds.interrupted(e);
        } finally {
            job.cancel(true);
        }
    }
}
