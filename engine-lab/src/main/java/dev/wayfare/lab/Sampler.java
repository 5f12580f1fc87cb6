package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Event;
import dev.wayfare.api.Game;
import dev.wayfare.api.Inspector;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Prompt;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays one version's games within a limit, and picks the moments at which to save them. */
final class Sampler {
    private static final long STEPS = 20_000;
    private static final long DECISIONS = 1000;

    /** An even seed is played twice, so each of its games gets fewer steps. */
    private static final long STEPS_OF_A_PAIR = 2000;

    /** For how many steps a save is played on: one with a timer, one random save of each game, and any other. */
    static final long FARTHEST = 2000;

    private static final long FAR = 500;
    private static final long NEAR = 20;
    private static final int RANDOM_SAVES = 3;
    private static final int TIMERS_A_STEP = 100;
    private static final int SEEDS_FOR_EVENTS = 16;

    final Engine engine;
    private final Autoplay player;
    private final Inspector inspector;
    private final List<Stat> numbers;
    private final List<Stat> words;
    private final Set<String> entryIds;

    Sampler(Engine engine, Autoplay player) {
        this.engine = engine;
        this.player = player;
        inspector = engine.inspector();
        numbers = engine.stats().stream().filter(stat -> !engine.isWord(stat)).toList();
        words = engine.stats().stream().filter(engine::isWord).toList();
        entryIds = inspector.entries().stream()
                .map(entry -> entry.substring(entry.indexOf('/') + 1))
                .collect(Collectors.toSet());
    }

    /** Plays a seed, and an even one again from the profile that this leaves. Returns the moments picked at random. */
    List<Moment> play(long seed, Evidence evidence, Runnable pulse) {
        Game game = engine.newGame(seed);
        List<Moment> random = new ArrayList<>(new Life(game, 0, evidence).play(pulse));
        if (seed % 2 == 0 && !game.profile().equals(Profile.EMPTY)) {
            random.addAll(new Life(engine.newGame(seed, game.profile()), 1, evidence).play(pulse));
        }
        return random;
    }

    /** The events that are scheduled in the games of a few seeds. */
    Set<String> events(long first) {
        Evidence evidence = new Evidence();
        for (long seed = first; seed < Math.min(Engine.SEEDS, first + SEEDS_FOR_EVENTS); seed++) {
            play(seed, evidence, () -> {});
        }
        return evidence.timers;
    }

    /** Plays on for at most so many steps. */
    void playOn(Game game, long steps, Runnable afterStep) {
        boolean bounded = isBounded();
        long[] decisions = {0};
        new Autoplay(player.bot(), Math.min(steps, bounded ? STEPS : player.maxSteps()), player.maxTicks())
                .playWhile(game, (input, step) -> {
                    afterStep.run();
                    decisions[0] += game.status() == Game.Status.RUNNING ? 0 : 1;
                    return !bounded || decisions[0] < DECISIONS;
                });
    }

    /** Whether the check's own limits hold, which they do unless the player has been given another. */
    private boolean isBounded() {
        return player.maxSteps() == Autoplay.MAX_STEPS;
    }

    /** One game, watched at each step. */
    private final class Life {
        private final Game game;
        private final int life;
        private final Evidence evidence;
        private final RandomStream random;
        private final List<Moment> picked = new ArrayList<>();
        private final double[] highs = new double[numbers.size()];
        private final double[] lows = new double[numbers.size()];
        private final String[] held = new String[words.size()];
        private long step = -1;
        private long nextLookAtTimers;
        private @Nullable Moment now;

        Life(Game game, int life, Evidence evidence) {
            this.game = game;
            this.life = life;
            this.evidence = evidence;
            random = RandomStream.of(game.seed(), "(saves)" + life);
        }

        List<Moment> play(Runnable pulse) {
            look();
            playOn(game, game.seed() % 2 == 0 && isBounded() ? STEPS_OF_A_PAIR : Long.MAX_VALUE, () -> {
                pulse.run();
                look();
            });
            game.fault().ifPresent(evidence.faults::add);
            evidence.games++;
            evidence.ended += game.status() == Game.Status.OVER ? 1 : 0;
            evidence.steps += step;
            if (!picked.isEmpty()) {
                picked.set(0, picked.get(0).playingOn(FAR));
            }
            return picked;
        }

        private void look() {
            step++;
            now = null;
            if (game.status() == Game.Status.FAULTED) {
                return;
            }
            evidence.decisions += game.status() == Game.Status.RUNNING ? 0 : 1;
            // Reservoir sampling: each step is as likely as any other, however long the game turns out to be.
            long slot = step < RANDOM_SAVES ? step : (long) (random.uniform() * (step + 1));
            if (slot == picked.size() && slot < RANDOM_SAVES) {
                picked.add(moment());
            } else if (slot < picked.size()) {
                picked.set((int) slot, moment());
            }
            game.prompt().ifPresent(this::lookAt);
            lookAtStats();
            if (step >= nextLookAtTimers) {
                List<Event> timers = inspector.timers(game);
                timers.forEach(this::lookAt);
                nextLookAtTimers = step + timers.size() / TIMERS_A_STEP;
            }
        }

        /** A conversation is one page, so its lines and its first choice tell its places apart. */
        private void lookAt(Prompt prompt) {
            evidence.pages.add(prompt.page());
            StringBuilder situation = new StringBuilder(
                    "page " + prompt.page() + " " + prompt.choices().get(0).id());
            addKeys(prompt.text(), situation);
            evidence.moments.offerSituation(situation.toString(), game.seed(), this::moment);
        }

        private void addKeys(Object plain, StringBuilder keys) {
            if (plain instanceof Text text && text.key().startsWith("engine.")) {
                text.arguments().forEach((name, argument) -> addKeys(argument, keys));
            } else if (plain instanceof Text text) {
                keys.append(' ').append(text.key());
            } else if (plain instanceof List<?> list) {
                list.forEach(item -> addKeys(item, keys));
            }
        }

        private void lookAt(Event timer) {
            evidence.timers.add(timer.id());
            List<String> about = SaveLosses.strings(timer.payload())
                    .filter(entryIds::contains)
                    .toList();
            evidence.moments.offerSituation(
                    "timer " + timer.id() + about, game.seed(), () -> moment().playingOn(FARTHEST));
        }

        private void lookAtStats() {
            WorldView view = game.view();
            for (int i = 0; i < highs.length; i++) {
                double number = view.get(numbers.get(i));
                if (step == 0 || number > highs[i]) {
                    highs[i] = number;
                    evidence.moments.offer("high " + i, number, this::moment);
                }
                if (step == 0 || number < lows[i]) {
                    lows[i] = number;
                    evidence.moments.offer("low " + i, -number, this::moment);
                }
            }
            for (int i = 0; i < held.length; i++) {
                String word = view.word(words.get(i));
                if (!word.equals(held[i])) {
                    held[i] = word;
                    evidence.moments.offer("word " + i + " " + word, 0, this::moment);
                }
            }
        }

        /** A game of few steps tends to have costly ones, so its saves are played on for fewer. */
        private Moment moment() {
            if (now == null) {
                now = new Moment(game.seed(), life, step, game.fork(), Math.min(NEAR, 1 + step / 10));
            }
            return now;
        }
    }
}
