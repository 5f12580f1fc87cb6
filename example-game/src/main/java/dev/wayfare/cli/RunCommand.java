package dev.wayfare.cli;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.Text;
import dev.wayfare.lab.Autoplay;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Lets a bot play one game, and prints its log.")
final class RunCommand extends Task {
    @Parameters(paramLabel = "SETTING", description = "The game to play.")
    String setting = "";

    @Option(names = "--seed", paramLabel = "N", converter = Numbers.Natural.class, description = "Default: any.")
    @Nullable
    Long seed;

    @Mixin
    GameOptions options = new GameOptions();

    @Mixin
    BotOptions bot = new BotOptions();

    @Option(
            names = "--max-ticks",
            paramLabel = "N",
            converter = Numbers.Natural.class,
            description = "Stop as soon as the game's own tick count is N.")
    long maxTicks = Long.MAX_VALUE;

    @Option(names = "--load", paramLabel = "FILE", description = "Play on from a saved game.")
    @Nullable
    Path load;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game where it stops.")
    @Nullable
    Path save;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay of the game.")
    @Nullable
    Path record;

    @Override
    int run(Catalog catalog, Report report) {
        if (seed != null && load != null) {
            throw new IllegalArgumentException("give --seed or --load, not both: a save has its own seed");
        }
        if (load != null && !options.chosen.isEmpty()) {
            throw new IllegalArgumentException("give --option or --load, not both: a save has its own options");
        }
        Engine engine = options.applyTo(load(catalog, setting, report));
        Autoplay player = bot.player(catalog, engine, maxTicks);
        Game game = load != null
                ? engine.load(load)
                : engine.newGame(
                        requireNonNullElse(seed, ThreadLocalRandom.current().nextLong(1_000_000_000)));
        for (Text notice : game.notices()) {
            String mod = notice.arguments().get("mod") instanceof String id ? id : null;
            report.problem(Problem.warning(mod, String.valueOf(load), game.render(notice, locale())));
        }
        if (record != null) {
            game.record();
        }
        Transcript transcript = new Transcript(report, locale());
        transcript.catchUp(game);
        player.play(game, step -> transcript.catchUp(game));
        int status = transcript.finish(game);
        if (save != null) {
            game.save(save);
        }
        if (record != null) {
            game.saveReplay(record);
        } else if (game.fault().isPresent()) {
            Path replay = saveFault(game);
            report.field("replay", replay.toString());
            report.line("A replay that reproduces the fault is in " + replay);
        }
        return status;
    }
}
