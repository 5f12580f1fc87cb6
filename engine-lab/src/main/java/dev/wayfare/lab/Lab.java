package dev.wayfare.lab;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.WorldView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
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

    private final Engine engine;
    private final Autoplay player;
    private final Seeds seeds;
    private final @Nullable Lookahead judge;

    private Lab(Engine engine, Autoplay player, Seeds seeds, @Nullable Lookahead judge) {
        this.engine = engine;
        this.player = player;
        this.seeds = seeds;
        this.judge = judge;
    }

    /** A lab in which the random bot plays the seeds 1 to 1,000 on every core. */
    public static Lab of(Engine engine) {
        Seeds seeds = new Seeds(1, 1000, Runtime.getRuntime().availableProcessors(), games -> {}, () -> false);
        return new Lab(
                engine,
                Autoplay.of(new RandomBot()),
                seeds,
                Lookahead.of(engine).orElse(null));
    }

    /** Sets the bot, and when it gives a game up. */
    public Lab player(Autoplay autoplay) {
        return new Lab(engine, autoplay, seeds, judge);
    }

    /** Sets the seeds to {@code first}, {@code first + 1}, and so on. */
    public Lab seeds(long first, long runs) {
        return with(new Seeds(first, runs, seeds.threads(), seeds.progress(), seeds.stopped()));
    }

    public Lab threads(int threads) {
        return with(new Seeds(seeds.first(), seeds.runs(), threads, seeds.progress(), seeds.stopped()));
    }

    /** Reports how many games are done, on the calling thread, ten times a second for as long as steps come back. */
    public Lab progress(LongConsumer gamesDone) {
        return with(new Seeds(seeds.first(), seeds.runs(), seeds.threads(), gamesDone, seeds.stopped()));
    }

    /** Once this says so, each thread finishes its game and starts no other. The result is then of the games so far. */
    public Lab stoppedBy(BooleanSupplier stopped) {
        return with(new Seeds(seeds.first(), seeds.runs(), seeds.threads(), seeds.progress(), stopped));
    }

    private Lab with(Seeds others) {
        return new Lab(engine, player, others, judge);
    }

    /** This lab on another engine of its setting. A plugin's bot may hold that plugin's content, so the other's is taken. */
    Lab on(Engine other) {
        return new Lab(other, new Autoplay(botOn(other), player.maxSteps(), player.maxTicks()), seeds, judge);
    }

    private Bot botOn(Engine other) {
        Bot bot = player.bot();
        if (bot instanceof Planner planner) {
            return planner.moved(engine, other);
        }
        if (bot.equals(engine.bots().get(bot.name()))) {
            return other.bots().getOrDefault(bot.name(), bot);
        }
        return Lookahead.of(engine)
                .filter(bot::equals)
                .flatMap(own -> Lookahead.of(other))
                .map(Bot.class::cast)
                .orElse(bot);
    }

    /** Sets what a {@linkplain #tracedAudit traced audit} judges choices by, in place of the setting's own goal. */
    public Lab judge(Lookahead lookahead) {
        return new Lab(engine, player, seeds, lookahead);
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
        return seeds.play(
                        () -> new Audit(engine, traced),
                        (audit, seed, pulse) -> audit.play(seed, isEarly(seed), player, judge, pulse),
                        Audit::addAll)
                .covering(seeds.first(), seeds.runs(), player.bot());
    }

    private boolean isEarly(long seed) {
        return seed - seeds.first() < MissedActions.GAMES;
    }

    /** Plays every seed on this lab's engine (a) and on another (b). */
    public Comparison compare(Engine other) {
        Autoplay theirs = on(other).player;
        return seeds.play(
                () -> new Comparison(engine, other),
                (comparison, seed, pulse) -> comparison.play(seed, isEarly(seed), player, theirs, pulse),
                Comparison::addAll);
    }

    /** Audits every seed at each point of a grid, which has so many steps along each of one or two knobs. */
    public Sweep sweep(List<Knob> knobs, int steps) {
        Series series = new Series(this, engine, seeds);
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
        return new Tuner(new Series(this, engine, seeds), knobs, new LinkedHashMap<>(targets)).tune();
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
