package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Stat;
import dev.wayfare.api.WorldView;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How many games went: see {@link Lab#audit}. Its size does not grow with the games. */
public final class Audit implements Figures {
    final Engine engine;

    private final Stat[] stats;
    private final Distribution[] ends;
    private final Distribution lengths = new Distribution();
    private final Outcomes outcomes = new Outcomes();
    private final MissedActions missed = new MissedActions();
    private final Milestones milestones;
    private final @Nullable Trace trace;

    /** The lowest seed of each length of game. */
    private final Map<Double, Long> seedByLength = new HashMap<>();

    /** Each range of seeds: its first, and the one after its last. */
    private final Map<Long, Long> ranges = new TreeMap<>();

    String bot = "";

    private long ticks;

    Audit(Engine engine, boolean traced) {
        this.engine = engine;
        stats = numbers(engine).toArray(Stat[]::new);
        ends = Stream.generate(Distribution::new).limit(stats.length).toArray(Distribution[]::new);
        milestones = new Milestones(engine);
        trace = traced ? new Trace(engine) : null;
    }

    static List<Stat> numbers(Engine engine) {
        return engine.stats().stream().filter(stat -> !engine.isWord(stat)).toList();
    }

    /** Plays one seed into this audit. */
    Game play(long seed, boolean early, Autoplay player, @Nullable Lookahead judge, Runnable pulse) {
        Tracer tracer = trace == null ? null : new Tracer(trace, engine, seed, judge);
        Game game = tracer == null ? engine.newGame(seed) : tracer.game;
        milestones.look(game);
        boolean surveyed = early && player.patient();
        player.playWhile(game, (input, step) -> {
            pulse.run();
            if (surveyed) {
                missed.after(input, game);
            }
            milestones.look(game);
            if (tracer != null) {
                tracer.after(input, step);
            }
            return true;
        });
        if (tracer != null) {
            tracer.finish();
        }
        add(game);
        return game;
    }

    private void add(Game game) {
        WorldView view = game.view();
        long seed = game.seed();
        ticks += view.ticks();
        lengths.add((double) view.ticks(), seed);
        seedByLength.putIfAbsent(lengths.cut((double) view.ticks()), seed);
        for (int i = 0; i < stats.length; i++) {
            ends[i].add(view.get(stats[i]), seed);
        }
        outcomes.add(game);
        milestones.finish(game);
    }

    Audit covering(long first, long runs, Bot player) {
        bot = player.name();
        ranges.put(first, first + runs);
        return this;
    }

    void addAll(Audit other) {
        ticks += other.ticks;
        ranges.putAll(other.ranges);
        lengths.addAll(other.lengths);
        other.seedByLength.forEach((length, seed) -> seedByLength.merge(length, seed, Math::min));
        for (int i = 0; i < stats.length; i++) {
            ends[i].addAll(other.ends[i]);
        }
        outcomes.addAll(other.outcomes);
        missed.addAll(other.missed);
        milestones.addAll(other.milestones);
        if (trace != null && other.trace != null) {
            trace.addAll(other.trace);
        }
    }

    /** Writes what the games gave, or reads it into an empty audit of the same setting. */
    void pass(Wire wire) {
        ticks = wire.whole(ticks);
        lengths.pass(wire);
        wire.eachNumber(
                seedByLength.keySet(),
                length -> seedByLength.put(length, wire.whole(seedByLength.getOrDefault(length, 0L))));
        Arrays.stream(ends).forEach(stat -> stat.pass(wire));
        outcomes.pass(wire);
        missed.pass(wire);
        milestones.pass(wire);
        if (trace != null) {
            trace.pass(wire);
        }
    }

    /**
     * The audit of both sets of seeds, exactly as if they had been played as one. It is traced if both are.
     *
     * @throws IllegalArgumentException if they share a seed, or differ in their setting, bot, stats or milestones
     */
    public Audit plus(Audit other) {
        if (!shape().equals(other.shape())) {
            throw new IllegalArgumentException("these audits are of different games");
        }
        ranges.forEach((from, until) -> other.ranges.forEach((otherFrom, otherUntil) -> {
            if (from < otherUntil && otherFrom < until) {
                throw new IllegalArgumentException("both audits have the seed " + Math.max(from, otherFrom));
            }
        }));
        Audit both = new Audit(engine, trace != null && other.trace != null);
        both.bot = bot;
        both.addAll(this);
        both.addAll(other);
        return both;
    }

    private List<Object> shape() {
        return List.of(
                engine.setting().id(),
                bot,
                List.copyOf(stats().keySet()),
                List.copyOf(milestones().keySet()));
    }

    /** How many games were played. */
    public long runs() {
        return lengths.count();
    }

    /** The ticks of all games together. */
    public long ticks() {
        return ticks;
    }

    /** The ticks of each game. */
    public Distribution lengths() {
        return lengths;
    }

    /** The lowest seed of a game whose length is at that percentile. */
    public long seedAt(double percent) {
        return requireNonNull(seedByLength.get(lengths.histogram().percentile(percent)));
    }

    public Outcomes outcomes() {
        return outcomes;
    }

    /** Each stat at the end of the games, by name, in the order declared. */
    public Map<String, Distribution> stats() {
        Map<String, Distribution> byName = new LinkedHashMap<>();
        for (int i = 0; i < stats.length; i++) {
            byName.put(stats[i].name(), ends[i]);
        }
        return byName;
    }

    /** The setting's milestones, by id. */
    public Map<String, Milestone> milestones() {
        return Collections.unmodifiableMap(milestones.results);
    }

    /**
     * An error for each milestone whose formula had no result in some game, with the lowest seed of such a game. Then a warning,
     * if the bot never acts while the game runs and some actions were open only then. Those are sampled.
     */
    public List<Problem> problems() {
        return Stream.concat(milestones.problems().stream(), missed.warnings(bot).stream())
                .toList();
    }

    /** What happened within the games, if the audit was {@linkplain Lab#tracedAudit traced}. */
    public Optional<Trace> trace() {
        return Optional.ofNullable(trace);
    }

    @Override
    public Map<String, Double> figures() {
        return AuditTables.figures(this);
    }

    @Override
    public List<Table> tables() {
        return AuditTables.of(this);
    }

    /** One self-contained page with charts and every table. */
    public String html() {
        return new AuditPage(this).html();
    }
}
