package dev.wayfare.lab;

import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Other machines that play a lab's games: see {@link Lab#cluster}. It only carries bytes, which mean nothing to any other
 * version of Wayfare. The scheduling and the retries are its own.
 */
public interface Cluster {
    /** Into how many ranges to cut the seeds of one audit. Several for each core keep them all busy to the end. */
    int ranges();

    /**
     * Starts to have each task done by some {@link Lab#worker}.
     *
     * @param results is given each task's result exactly once, in any order and on any thread
     * @return what is done once all results are given, or fails if one cannot be. The lab cancels it when it is stopped
     */
    Future<?> submit(List<byte[]> tasks, Consumer<byte[]> results);
}
