package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "find",
        description = "Finds the lowest seed in which a condition comes to hold, and writes a replay up to there.")
final class FindCommand extends Study {
    @Option(names = "--until", paramLabel = "CONDITION", required = true, description = "Such as 'day > 60'.")
    String condition = "";

    @Option(
            names = "--runs",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many seeds to try. Default: 100000.")
    long runs = 100_000;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            order = 40,
            description = "Default: under replays/ in the home folder.")
    @Nullable
    Path record;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            order = 41,
            description = "Also save the game there, for play --load.")
    @Nullable
    Path save;

    @Override
    int run(Catalog catalog, Report report) {
        Engine engine = load(catalog, report);
        Optional<Game> found =
                play(engine, bot.player(catalog, engine, Long.MAX_VALUE), runs, lab -> lab.find(condition));
        if (found.isEmpty()) {
            report.field("seed", null);
            report.problem(Problem.error(
                    null,
                    null,
                    "it never held in the seeds " + seed + " to " + (seed + runs - 1)
                            + ". Try more --runs, or another --bot"));
            return FAILED;
        }
        Game game = found.get();
        Path replay = record != null
                ? record
                : home.resolve("replays").resolve("found-" + game.hash().substring(0, 12) + ".json");
        game.saveReplay(replay);
        if (save != null) {
            game.save(save);
        }
        report.field("seed", game.seed());
        report.field("ticks", game.view().ticks());
        report.field("hash", game.hash());
        report.field("replay", replay.toString());
        game.fault().ifPresent(report::problem);
        report.line("Seed " + game.seed() + (game.fault().isPresent() ? " faults first," : " gets there") + " at tick "
                + game.view().ticks() + ". The replay is in " + replay);
        return game.fault().isPresent() ? FAILED : DONE;
    }
}
