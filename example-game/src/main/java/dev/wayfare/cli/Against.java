package dev.wayfare.cli;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.Problem;
import dev.wayfare.api.RandomStream;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.Breakage;
import dev.wayfare.lab.Lookahead;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.UpdateCheck;
import dev.wayfare.lab.UpdateReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The options and the work of {@code check --against}. */
final class Against {
    /** The look-ahead bot gets further than the random one, at many times the cost. It plays one seed in so many. */
    private static final int SEEDS_A_LOOKAHEAD = 16;

    record Row(
            String kind,
            String subject,
            String severity,
            @Nullable String renames,
            String save,
            @Nullable String replay) {}

    private record Mixed(Bot careful, Bot quick) implements Bot {
        @Override
        public String name() {
            return careful.name();
        }

        @Override
        public Optional<Input> decide(Game game, RandomStream random) {
            return (game.seed() % SEEDS_A_LOOKAHEAD == 0 ? careful : quick).decide(game, random);
        }
    }

    @Option(
            names = "--against",
            paramLabel = "PATH",
            order = 1,
            description = "An older copy of a mod or of the setting. Finds what its saves would lose today.")
    @Nullable
    Path path;

    @Option(
            names = "--runs",
            paramLabel = "N",
            order = 2,
            converter = Numbers.Positive.class,
            description = "With --against, how many seeds. Default: 4 to 512, while there is more to reach.")
    @Nullable
    Long runs;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 3,
            converter = Numbers.Natural.class,
            description = "With --against, the first seed. Default: 1.")
    long seed = 1;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 30,
            converter = Numbers.Threads.class,
            description = "With --against. Default: one for each core.")
    long threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    GameOptions options = new GameOptions();

    @Mixin
    BotOptions bot = new BotOptions();

    /** Whether an older copy is given. It throws an IllegalArgumentException if the options do not go together. */
    boolean isAsked(Task task) {
        List<String> given = task.spec.commandLine().getParseResult().matchedOptions().stream()
                .map(OptionSpec::longestName)
                .toList();
        Optional<String> idle = given.stream()
                .filter(name -> path == null
                        && task.spec.mixins().values().stream()
                                .anyMatch(mixin ->
                                        mixin.userObject() instanceof Against && mixin.findOption(name) != null))
                .findFirst();
        if (idle.isPresent()) {
            throw new IllegalArgumentException(idle.get() + " needs --against, since no game is played without it");
        }
        return path != null;
    }

    /** Reports today's own problems, and then what the older copy's saves would suffer. */
    void check(Task task, Catalog installed, @Nullable String setting, Report report) throws IOException {
        if (setting == null) {
            throw new IllegalArgumentException("--against needs a setting: check SETTING --against PATH");
        }
        OlderCopy copy = OlderCopy.at(requireNonNull(path), installed);
        try (Catalog now = task.builder().skip(copy.path()).catalog();
                Catalog then = task.installed().builder().pin(copy.path()).catalog()) {
            Task.watched(
                    now,
                    () -> Task.watched(then, () -> {
                        copy.checkReplaced(now);
                        Engine today = Task.load(now, setting, report);
                        today.translationGaps().forEach(report::problem);
                        Engine older = options.applyTo(copy.load(then, setting));
                        copy.compared(older, today).forEach(report::line);
                        UpdateCheck check = UpdateCheck.of(older, today)
                                .seed(seed)
                                .threads((int) threads)
                                .player(engine -> player(engine.equals(today) ? now : then, engine));
                        report(
                                (runs == null ? check : check.runs(runs)).run(),
                                task.home.resolve("checks").resolve(setting),
                                report);
                        return Task.DONE;
                    }));
        }
    }

    private Autoplay player(Catalog catalog, Engine engine) {
        Autoplay player = bot.player(catalog, engine, Long.MAX_VALUE);
        return bot.asked == null && player.bot() instanceof Lookahead
                ? new Autoplay(new Mixed(player.bot(), new RandomBot()), player.maxSteps(), player.maxTicks())
                : player;
    }

    private static void report(UpdateReport result, Path folder, Report report) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (Breakage found : result.breakages()) {
            String name = Report.word(found.kind()) + "-" + found.subject().replaceAll("[^\\w-]+", "_");
            String save = write(folder, name, found.save());
            String replay = found.replay() == null ? null : write(folder, "replay-" + name, found.replay());
            Problem problem = found.problem();
            String message =
                    problem.message() + "\n    save: " + save + (replay == null ? "" : "\n    replay: " + replay);
            report.problem(problem.withMessage(message));
            rows.add(new Row(
                    Report.word(found.kind()),
                    found.subject(),
                    Report.word(problem.severity()),
                    found.renames(),
                    save,
                    replay));
        }
        result.problems().stream().skip(result.breakages().size()).forEach(report::problem);
        report.field("breakages", rows);
        report.field("games", result.games());
        report.field("saves", result.saves());
        report.field("pages", result.pages());
        report.field("unreached", result.unreached());
        report.field("timers", result.timers());
        int pages = result.pages().size() + result.unreached().size();
        report.line("Opened " + Report.count(result.saves(), "save") + " from " + Report.count(result.games(), "game")
                + ", of which " + result.ended() + " ended. "
                + (pages == 0
                        ? "No page was ever open"
                        : "They had " + result.pages().size() + " of " + Report.count(pages, "page") + " open")
                + (result.timers().isEmpty()
                        ? ", and no timer was waiting."
                        : ", and timers waiting for "
                                + Report.count(result.timers().size(), "event") + "."));
    }

    /** The name has a digest of the content, so a later check never puts another game under a path that was reported. */
    private static String write(Path folder, String name, String json) throws IOException {
        String file = String.format(Locale.ROOT, "%.80s-%08x.json", name, json.hashCode());
        return Files.writeString(Files.createDirectories(folder).resolve(file), json)
                .toString();
    }
}
