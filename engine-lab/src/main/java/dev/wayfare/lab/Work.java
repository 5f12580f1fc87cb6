package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A way to play seeds into a result, and to merge and send such results. */
record Work<R>(boolean traced, Supplier<R> empty, Job<R> job, BiConsumer<R, R> merge, BiConsumer<R, Wire> pass) {

    /** As {@link Seeds.Job}. An early seed is among the first of its audit. */
    interface Job<R> {
        void play(R result, long seed, boolean early, Runnable pulse);
    }

    static Work<Audit> audit(Engine engine, Autoplay player, @Nullable Lookahead judge, boolean traced) {
        return new Work<>(
                traced,
                () -> new Audit(engine, traced),
                (audit, seed, early, pulse) -> audit.play(seed, early, player, judge, pulse),
                Audit::addAll,
                Audit::pass);
    }

    static Work<Comparison> comparison(Engine a, Autoplay player, Engine b, Autoplay theirs) {
        return new Work<>(
                false,
                () -> new Comparison(a, b),
                (comparison, seed, early, pulse) -> comparison.play(seed, early, player, theirs, pulse),
                Comparison::addAll,
                Comparison::pass);
    }

    /** Plays some of the seeds of an audit that begins at {@code origin}. */
    R play(Seeds seeds, long origin) {
        return seeds.play(
                empty,
                (result, seed, pulse) -> job.play(result, seed, seed - origin < MissedActions.GAMES, pulse),
                merge);
    }
}
