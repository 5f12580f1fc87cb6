package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds what an update would do to players' saves. A bot plays the older version and saves, and each save is opened under
 * today's version and played on. No result depends on the number of threads. A check is immutable: each method that sets
 * something returns a new one.
 *
 * <pre>{@code
 * try (Engine older = Wayfare.builder().mods(mods).pin(release).setting("my-setting").build();
 *         Engine today = Wayfare.builder().mods(mods).skip(release).setting("my-setting").build()) {
 *     assertThat(UpdateCheck.of(older, today).run().problems()).isEmpty();
 * }
 * }</pre>
 */
public final class UpdateCheck {
    private static final int FIRST_SEEDS = 4;
    private static final int MOST_SEEDS = 128;

    /** While no game has reached some page that today's version lacks. */
    private static final int MOST_SEEDS_FOR_A_PAGE = 512;

    /** In steps, of which a decision counts as {@link #STEPS_A_DECISION} more. */
    private static final long MOST_WORK = 200_000;

    private static final int STEPS_A_DECISION = 10;

    private final Engine older;
    private final Engine today;
    private final Function<Engine, Autoplay> players;
    private final long first;

    /** 0 leaves it to {@link #wantsMore}. */
    private final long runs;

    private final int threads;

    private UpdateCheck(
            Engine older, Engine today, Function<Engine, Autoplay> players, long first, long runs, int threads) {
        this.older = older;
        this.today = today;
        this.players = players;
        this.first = first;
        this.runs = runs;
        this.threads = threads;
    }

    /** A check in which the random bot plays from seed 1 on every core. The engines must be of one setting. */
    public static UpdateCheck of(Engine older, Engine today) {
        if (!older.setting().id().equals(today.setting().id())) {
            throw new IllegalArgumentException("a save of " + older.setting().id() + " never loads in "
                    + today.setting().id());
        }
        return new UpdateCheck(
                older,
                today,
                engine -> Autoplay.of(new RandomBot()),
                1,
                0,
                Runtime.getRuntime().availableProcessors());
    }

    /**
     * Sets the bot for each of the two engines, since a plugin's bot belongs to one. With {@link Autoplay#MAX_STEPS} as
     * its limit, a game is given up after 1,000 decisions, or after 20,000 steps for an odd seed and 2,000 for an even one.
     */
    public UpdateCheck player(Function<Engine, Autoplay> forEngine) {
        return new UpdateCheck(older, today, forEngine, first, runs, threads);
    }

    /** Sets the first seed. */
    public UpdateCheck seed(long seed) {
        return new UpdateCheck(older, today, players, seed, runs, threads);
    }

    /** Sets how many seeds are played. By default it is 4, and doubles while there is more to reach, up to 512. */
    public UpdateCheck runs(long seeds) {
        if (seeds < 1) {
            throw new IllegalArgumentException("a check needs a run");
        }
        return new UpdateCheck(older, today, players, first, seeds, threads);
    }

    /** Sets how many threads play. */
    public UpdateCheck threads(int count) {
        return new UpdateCheck(older, today, players, first, runs, count);
    }

    /** Plays, saves and reopens the games. It writes no file. */
    public UpdateReport run() {
        Sampler sampler = new Sampler(older, players.apply(older));
        Sampler todays = new Sampler(today, players.apply(today));
        SaveLosses losses = new SaveLosses(older, today, new RenameGuess(older, today, () -> todays.events(first)));
        Reopening reopening = new Reopening(sampler, todays, losses);
        Evidence all = new Evidence();
        long played = 0;
        for (long next = runs > 0 ? runs : FIRST_SEEDS; next > 0; ) {
            int known = all.moments.variety();
            all.addAll(seeds(first + played, next)
                    .play(
                            Evidence::new,
                            (evidence, seed, pulse) -> sampler.play(seed, evidence, pulse)
                                    .forEach(moment -> reopening.open(moment, evidence, pulse)),
                            Evidence::addAll));
            played += next;
            next = wantsMore(all, played, all.moments.variety() > known) ? played : 0;
        }
        List<Moment> kept = all.moments.distinct();
        if (!kept.isEmpty()) {
            all.addAll(seeds(0, kept.size())
                    .play(
                            Evidence::new,
                            (evidence, index, pulse) -> reopening.open(kept.get((int) index), evidence, pulse),
                            Evidence::addAll));
        }
        Set<String> unstaged = new Staging(older, today, losses, first).addTo(all);
        List<Breakage> found = all.breakages().stream()
                .filter(breakage -> reopening.isNew(breakage, all))
                .toList();
        List<String> unreached = unreached(all);
        return new UpdateReport(
                found,
                all,
                unreached,
                unreached.stream().filter(unstaged::contains).toList());
    }

    private Seeds seeds(long from, long count) {
        return new Seeds(from, count, threads, games -> {}, () -> false);
    }

    /** It counts steps and not seconds, so that a check repeats on any machine. */
    private boolean wantsMore(Evidence all, long played, boolean foundMore) {
        boolean seeking = !today.inspector().choices().keySet().containsAll(unreached(all));
        return runs == 0
                && 2 * (all.steps + STEPS_A_DECISION * all.decisions) <= MOST_WORK
                && first + 2 * played <= Engine.SEEDS
                && (seeking ? played < MOST_SEEDS_FOR_A_PAGE : foundMore && played < MOST_SEEDS);
    }

    private List<String> unreached(Evidence all) {
        return older.inspector().choices().entrySet().stream()
                .filter(page -> !page.getValue().isEmpty() && !all.pages.contains(page.getKey()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
