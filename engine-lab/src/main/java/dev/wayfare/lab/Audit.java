package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Stat;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** How many games went. It is the same for any number of threads, and its size does not grow with the games. */
public final class Audit {
    /** How many faults are kept in full: those of the lowest seeds. */
    public static final int FAULTS_KEPT = 1000;

    private static final int BATCH = 16;

    private final List<Stat> stats;
    private final List<Distribution> distributions;
    private final NavigableMap<String, Long> endings = new TreeMap<>();
    private final NavigableMap<Long, Problem> faults = new TreeMap<>();
    private long runs;
    private long ticks;
    private long unfinished;
    private long faulted;

    private Audit(Engine engine) {
        stats = engine.stats();
        distributions = Stream.generate(Distribution::new).limit(stats.size()).toList();
    }

    /**
     * Plays the seeds {@code firstSeed}, {@code firstSeed + 1}, and so on, each with an empty profile.
     *
     * @throws IllegalArgumentException if there is no run or no thread, or a seed is out of range
     */
    public static Audit of(Engine engine, Autoplay player, long firstSeed, long runs, int threads) {
        if (runs < 1 || threads < 1 || firstSeed < 0 || runs > Engine.SEEDS - firstSeed) {
            throw new IllegalArgumentException(
                    "an audit needs a run, a thread, and seeds from 0 to " + (Engine.SEEDS - 1));
        }
        AtomicLong next = new AtomicLong();
        Callable<Audit> worker = () -> {
            Audit part = new Audit(engine);
            for (long from = next.getAndAdd(BATCH); from < runs; from = next.getAndAdd(BATCH)) {
                for (long run = from; run < Math.min(runs, from + BATCH); run++) {
                    Game game = engine.newGame(firstSeed + run);
                    player.play(game);
                    part.add(game);
                }
            }
            return part;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Audit whole = new Audit(engine);
            for (Future<Audit> part : pool.invokeAll(Collections.nCopies(threads, worker))) {
                whole.addAll(part.get());
            }
            return whole;
        } catch (ExecutionException e) {
            throw new IllegalStateException("the bot " + player.bot().name() + " failed: " + e.getCause(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the audit was interrupted", e);
        } finally {
            next.set(runs);
            pool.shutdown();
        }
    }

    private void add(Game game) {
        runs++;
        ticks += game.view().ticks();
        for (int i = 0; i < stats.size(); i++) {
            distributions.get(i).add(game.view().get(stats.get(i)));
        }
        if (game.fault().isPresent()) {
            faulted++;
            keep(game.seed(), game.fault().get());
        } else {
            game.view().ending().ifPresentOrElse(id -> endings.merge(id, 1L, Long::sum), () -> unfinished++);
        }
    }

    private void addAll(Audit other) {
        runs += other.runs;
        ticks += other.ticks;
        unfinished += other.unfinished;
        faulted += other.faulted;
        other.endings.forEach((id, count) -> endings.merge(id, count, Long::sum));
        other.faults.forEach(this::keep);
        for (int i = 0; i < stats.size(); i++) {
            distributions.get(i).addAll(other.distributions.get(i));
        }
    }

    private void keep(long seed, Problem fault) {
        faults.put(seed, fault);
        if (faults.size() > FAULTS_KEPT) {
            faults.pollLastEntry();
        }
    }

    /** How many games were played. Each had an ending, was unfinished, or faulted. */
    public long runs() {
        return runs;
    }

    /** The ticks of all games together. */
    public long ticks() {
        return ticks;
    }

    /** How many games had each ending. */
    public NavigableMap<String, Long> endings() {
        return Collections.unmodifiableNavigableMap(endings);
    }

    /** How many games the bot gave up. */
    public long unfinished() {
        return unfinished;
    }

    /** How many games faulted. */
    public long faulted() {
        return faulted;
    }

    /** The faults by seed, up to {@link #FAULTS_KEPT}. */
    public NavigableMap<Long, Problem> faults() {
        return Collections.unmodifiableNavigableMap(faults);
    }

    /** Each stat at the end of the games, by name, in the order declared. */
    public Map<String, Distribution> stats() {
        Map<String, Distribution> byName = new LinkedHashMap<>();
        for (int i = 0; i < stats.size(); i++) {
            byName.put(stats.get(i).name(), distributions.get(i));
        }
        return byName;
    }
}
