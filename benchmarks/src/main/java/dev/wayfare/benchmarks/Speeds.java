package dev.wayfare.benchmarks;

import com.bladecoder.ink.runtime.Story;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wayfare.api.Bot;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.Wayfare;
import dev.wayfare.lab.Audit;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Lab;
import dev.wayfare.lab.RandomBot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleFunction;

/** Runs the benchmark that is named. Each gets a JVM of its own, as a user's audit does. */
public final class Speeds {
    private static final SplittableRandom RANDOM = new SplittableRandom(1);
    private static final AtomicLong SEED = new AtomicLong(1);
    private static final Callable<Long> FLAT_TICKS = () -> CaravanBaseline.play(8000, RANDOM);
    private static final Callable<Long> FLAT_LIVES = () -> LifeBaseline.play(30_000, RANDOM) == 0 ? 0 : 30_000L;

    private Speeds() {}

    public static void main(String[] arguments) throws Exception {
        Wayfare.Builder life = Workloads.builder("bench-life");
        switch (arguments[0]) {
            case "caravan" -> {
                Lab lab = lab(Workloads.builder("wasteland"));
                Pair.time(
                        "wasteland, a tick against the flat loop",
                        Pair.CPU,
                        () -> audit(lab, 2000).ticks(),
                        FLAT_TICKS);
            }
            case "life" -> Pair.time("life against the flat loop", Pair.CPU, lives(lab(life), 8000), FLAT_LIVES);
            case "command" -> {
                command("wasteland", 100_000, "ticks", FLAT_TICKS);
                command("bench-life", 300_000, "runs", FLAT_LIVES);
            }
            case "yarn-life" ->
                Pair.time(
                        "the life in Yarn against JSON",
                        Pair.CPU,
                        lives(lab(YarnWorkloads.life()), 8000),
                        lives(lab(life), 8000));
            case "yarn-loading" ->
                Pair.time(
                        "loading 100,000 lines of Yarn against 10,000",
                        Pair.CPU,
                        loads(YarnWorkloads.lines(100_000), 1),
                        loads(YarnWorkloads.lines(10_000), 8));
            case "ink" -> ink(lab(life));
            case "pool", "mixed" -> {
                boolean mixed = arguments[0].equals("mixed");
                Pair.time(
                        "a turn with 5,000 storylets against 50" + (mixed ? ", mixed" : ""),
                        Pair.CPU,
                        lives(lab(Workloads.pool(5000, mixed)), mixed ? 200 : 3000),
                        lives(lab(Workloads.pool(50, mixed)), 6000));
            }
            case "idle" ->
                Pair.time(
                        "100 plugins with no update against none",
                        Pair.CPU,
                        lives(lab(Workloads.idlePlugins(100)), 8000),
                        lives(lab(life), 8000));
            case "unused" ->
                Pair.time(
                        "1,000 unused stats against none",
                        Pair.CPU,
                        lives(lab(Workloads.unusedStats(1000)), 8000),
                        lives(lab(life), 8000));
            case "threads" -> {
                Lab lab = lab(life);
                Pair.time(
                        "one thread against two", System::nanoTime, lives(lab, 12_000), lives(lab.threads(2), 24_000));
            }
            case "loading" ->
                Pair.time(
                        "loading 10,000 storylets against 1,000",
                        Pair.CPU,
                        loads(Workloads.pool(10_000, false), 1),
                        loads(Workloads.pool(1000, false), 8));
            case "entries" -> {
                Pair.time(
                        "loading 10,000 entries against 1,000",
                        Pair.CPU,
                        loads(Workloads.people(10_000), 2),
                        loads(Workloads.people(1000), 16));
                Pair.time("a count of 10,000 entries against 1,000", Pair.CPU, counts(10_000), counts(1000));
            }
            case "request" -> Requests.cost();
            case "recorded" -> Watching.recorded();
            case "traced" -> Watching.traced();
            case "check" -> Checks.wasteland();
            case "check-real" -> Checks.realGame();
            case "shaped" -> Releases.shaped();
            case "real" -> Releases.realGame();
            case "fairness" -> Throws.fairness();
            case "planning" -> Throws.planning();
            case "brawl" -> Crowds.budget();
            case "crowd" -> Crowds.growth();
            case "handicaps" -> Handicaps.measure();
            default -> throw new IllegalArgumentException("there is no benchmark named " + arguments[0]);
        }
    }

    private static Lab lab(Wayfare.Builder builder) {
        return Lab.of(Workloads.build(builder)).threads(1);
    }

    private static Audit audit(Lab lab, int runs) {
        Audit audit = lab.seeds(SEED.getAndAdd(runs), runs).audit();
        if (audit.outcomes().faulted() + audit.outcomes().unfinished() > 0) {
            throw new IllegalStateException(
                    "some games did not end: " + audit.outcomes().faults());
        }
        return audit;
    }

    private static Callable<Long> lives(Lab lab, int runs) {
        return () -> audit(lab, runs).runs();
    }

    private static Callable<Long> counts(int entries) throws IOException {
        Game game = Workloads.build(Workloads.people(entries)).newGame(1);
        ToDoubleFunction<WorldView> count = game.engine().inspector().formula("count(c in people where c.fit)");
        long times = 2_000_000L / entries;
        return () -> {
            for (int i = 0; i < times; i++) {
                if (2 * count.applyAsDouble(game.view()) != entries) {
                    throw new IllegalStateException("half of them are fit");
                }
            }
            return times;
        };
    }

    private static Callable<Long> loads(Wayfare.Builder builder, long times) {
        return () -> {
            for (int i = 0; i < times; i++) {
                Workloads.build(builder).close();
            }
            return times;
        };
    }

    /** The command in a new process, by its own count of seconds. The JIT's warming up is in that. */
    private static void command(String setting, int runs, String unit, Callable<Long> flat) throws Exception {
        ProcessBuilder audit = new ProcessBuilder(
                Workloads.DISTRIBUTION.resolve("bin/wayfare").toString(),
                "audit",
                setting,
                "--runs=" + runs,
                "--threads=1",
                "--json",
                "--mods=" + Workloads.LIFE.resolve("mod"));
        flat.call();
        Pair.rounds(
                "wayfare audit " + setting + " --runs " + runs + " against the flat loop",
                5,
                () -> {
                    JsonObject result = JsonParser.parseReader(audit.start().inputReader(StandardCharsets.UTF_8))
                            .getAsJsonObject();
                    return 1e9
                            * result.get("seconds").getAsDouble()
                            / result.get(unit).getAsDouble();
                },
                () -> Pair.nanos(System::nanoTime, () -> flat.call() + flat.call() + flat.call()));
    }

    private static void ink(Lab lab) throws Exception {
        Story story = new Story(
                Files.readString(Workloads.LIFE.resolve("life.ink.json")).replace("\uFEFF", ""));
        Callable<Long> inkLives = () -> {
            for (int life = 0; life < 30; life++) {
                story.resetState();
                story.getVariablesState().set("sd", RANDOM.nextInt(1, Integer.MAX_VALUE));
                for (story.continueMaximally(); !story.getCurrentChoices().isEmpty(); story.continueMaximally()) {
                    story.chooseChoiceIndex(
                            RANDOM.nextInt(story.getCurrentChoices().size()));
                }
                if (((Number) story.getVariablesState().get("age")).intValue() < 100) {
                    throw new IllegalStateException("the ink life ended early");
                }
            }
            return 30L;
        };
        Pair.time("blade-ink against the life", Pair.CPU, inkLives, lives(lab, 8000));
        Pair.time(
                "blade-ink against the life with its text rendered",
                Pair.CPU,
                inkLives,
                lives(lab.player(Autoplay.of(new Reader())), 4000));
    }

    /** The random bot, but it puts every page into words first. */
    private static final class Reader implements Bot {
        private final Bot random = new RandomBot();

        @Override
        public String name() {
            return "reader";
        }

        @Override
        public Optional<Input> decide(Game game, RandomStream stream) {
            game.prompt().ifPresent(prompt -> {
                StringBuilder page = new StringBuilder(game.render(prompt.text(), Locale.ENGLISH));
                prompt.choices().forEach(choice -> page.append(game.render(choice.text(), Locale.ENGLISH)));
                if (page.indexOf("happens") < 0) {
                    throw new IllegalStateException("this page has no words: " + page);
                }
            });
            return random.decide(game, stream);
        }
    }
}
