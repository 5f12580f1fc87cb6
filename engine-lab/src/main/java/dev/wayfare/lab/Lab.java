package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.Wayfare;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has a bot play many seeds, each with an empty profile. No result depends on the number of threads. A lab is
 * immutable: each method that sets something returns a new one.
 *
 * <pre>{@code
 * Lab.of(engine).seeds(1, 10_000).audit().expect("share.won > 0.05 && day.p50 >= 15");
 * }</pre>
 */
public final class Lab {
    /** How the names of a lab's threads begin. */
    public static final String THREAD = "wayfare-lab";

    final Engine engine;
    final Seeds seeds;

    private final Autoplay player;
    private final @Nullable Lookahead judge;
    private final @Nullable Cluster cluster;

    private Lab(Engine engine, Autoplay player, Seeds seeds, @Nullable Lookahead judge, @Nullable Cluster cluster) {
        this.engine = engine;
        this.player = player;
        this.seeds = seeds;
        this.judge = judge;
        this.cluster = cluster;
    }

    /** A lab in which the random bot plays the seeds 1 to 1,000 on every core. */
    public static Lab of(Engine engine) {
        Seeds seeds = new Seeds(1, 1000, Runtime.getRuntime().availableProcessors(), games -> {}, () -> false);
        return new Lab(
                engine,
                Autoplay.of(new RandomBot()),
                seeds,
                Lookahead.of(engine).orElse(null),
                null);
    }

    /** Sets the bot, and when it gives a game up. */
    public Lab player(Autoplay autoplay) {
        return new Lab(engine, autoplay, seeds, judge, cluster);
    }

    /** Sets the seeds to {@code first}, {@code first + 1}, and so on. */
    public Lab seeds(long first, long runs) {
        return with(seeds.range(first, runs));
    }

    public Lab threads(int threads) {
        return with(new Seeds(seeds.first(), seeds.runs(), threads, seeds.progress(), seeds.stopped()));
    }

    /** Reports how many games are done, on the calling thread, ten times a second for as long as steps come back. */
    public Lab progress(LongConsumer gamesDone) {
        return with(seeds.reporting(gamesDone));
    }

    /** Once this says so, each thread finishes its game and starts no other. The result is then of the games so far. */
    public Lab stoppedBy(BooleanSupplier stopped) {
        return with(new Seeds(seeds.first(), seeds.runs(), seeds.threads(), seeds.progress(), stopped));
    }

    /**
     * Has a cluster play the games of each audit, comparison, sweep and tuning. The results are the same to the bit. If the
     * lab is stopped, they are of the ranges that have come back.
     */
    public Lab cluster(Cluster machines) {
        return new Lab(engine, player, seeds, judge, machines);
    }

    /**
     * What does a {@link Cluster}'s tasks on one of its machines, any number at once. This lab must have the mods, options,
     * player and judge of the one that sends them. It throws IllegalStateException if it can tell that they differ.
     *
     * @param other the engine that the sender {@linkplain #compare compares} with, or null for any other work
     */
    public UnaryOperator<byte[]> worker(@Nullable Engine other) {
        return new Worker(this, other);
    }

    /** What is alike in two labs that play alike. The hash of a new game shows its options. */
    String signature(@Nullable Engine other) {
        return Stream.concat(Stream.of(engine), Stream.ofNullable(other))
                .map(side -> side.fingerprints() + side.newGame(0).hash())
                .collect(Collectors.joining(
                        " ",
                        "",
                        " " + List.of(Wayfare.version(), player.bot().name(), player.maxSteps(), player.maxTicks())));
    }

    Optional<Dispatch> dispatch(@Nullable Engine other) {
        return Optional.ofNullable(cluster).map(machines -> new Dispatch(machines, signature(other)));
    }

    private Lab with(Seeds others) {
        return new Lab(engine, player, others, judge, cluster);
    }

    /** This lab on another engine of its setting. */
    Lab on(Engine other) {
        return new Lab(other, player.moved(engine, other), seeds, judge, cluster);
    }

    /** Sets what a {@linkplain #tracedAudit traced audit} judges choices by, in place of the setting's own goal. */
    public Lab judge(Lookahead lookahead) {
        return new Lab(engine, player, seeds, lookahead, cluster);
    }

    /** Plays every seed, and sums up how the games ended and which milestones they reached. */
    public Audit audit() {
        return audit(false);
    }

    /** An audit that also has a {@link Trace}. It takes about three times as long. */
    public Audit tracedAudit() {
        return audit(true);
    }

    private Audit audit(boolean traced) {
        return covering(play(auditing(traced), null), seeds);
    }

    Audit covering(Audit audit, Seeds played) {
        return audit.covering(played.first(), played.runs(), player.bot());
    }

    Work<Audit> auditing(boolean traced) {
        return Work.audit(engine, player, judge, traced);
    }

    Work<Comparison> comparing(Engine other) {
        return Work.comparison(engine, player, other, player.moved(engine, other));
    }

    private <R> R play(Work<R> work, @Nullable Engine other) {
        return dispatch(other)
                .map(dispatch -> dispatch.play(work, Map.of(), List.of(seeds)).get(0))
                .orElseGet(() -> work.play(seeds, seeds.first()));
    }

    /** Plays every seed on this lab's engine (a) and on another (b). */
    public Comparison compare(Engine other) {
        return play(comparing(other), other);
    }

    /** Audits every seed at each point of a grid, which has so many steps along each of one or two knobs. */
    public Sweep sweep(List<Knob> knobs, int steps) {
        Series series = new Series(this);
        Sweep sweep = new Sweep(engine, List.copyOf(knobs));
        for (Map<String, Double> set : Sweep.grid(Axis.of(engine, knobs), steps)) {
            if (sweep.points().isEmpty() || !series.isStopped()) {
                sweep.add(
                        set, series.audits(set, seeds.first(), seeds.runs(), 1).get(0));
            }
        }
        return sweep;
    }

    /**
     * Searches for numbers that bring some {@linkplain Audit#figures figures} to their targets, as near to today's as it can. It
     * searches on up to four times this lab's runs, from its first seed, and confirms on as many runs after those.
     */
    public Tuning tune(List<Knob> knobs, Map<String, Double> targets) {
        return new Tuner(new Series(this), knobs, new LinkedHashMap<>(targets)).tune();
    }

    /** About the most games that tuning so many knobs takes, to set {@link #progress} against. */
    public static long gamesToTune(int knobs, long runs) {
        return Tuner.games(knobs, runs);
    }

    /** Finds how often the entry of that {@code KIND/ID} comes up, and how often each clause of its {@code when} holds. */
    public Inquiry why(String entry) {
        Inspector inspector = engine.inspector();
        List<String> clauses = inspector.clauses(entry);
        return seeds.play(
                () -> new Inquiry(inspector, entry, clauses),
                (inquiry, seed, pulse) -> inquiry.play(seed, player, pulse),
                Inquiry::addAll);
    }

    /**
     * The game of the lowest seed in which a condition ever holds, stopped at that step. It has been recorded, for
     * {@link Game#saveReplay}. A game that faults ends the search too, and is the one returned.
     */
    public Optional<Game> find(String condition) {
        Predicate<WorldView> wanted = engine.inspector().condition(condition);
        OptionalLong seed = seeds.first((tried, pulse) -> reaches(engine.newGame(tried), wanted, pulse));
        if (seed.isEmpty()) {
            return Optional.empty();
        }
        Game game = engine.newGame(seed.getAsLong());
        game.record();
        reaches(game, wanted, () -> {});
        return Optional.of(game);
    }

    private boolean reaches(Game game, Predicate<WorldView> condition, Runnable pulse) {
        Predicate<WorldView> wanted = view -> {
            try {
                return condition.test(view);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("in the game of seed " + game.seed() + ", " + e.getMessage(), e);
            }
        };
        if (!wanted.test(game.view())) {
            player.playWhile(game, (input, step) -> {
                pulse.run();
                return !wanted.test(game.view());
            });
        }
        return game.fault().isPresent() || wanted.test(game.view());
    }
}
