package dev.wayfare.cli;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Problem;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Plays a replay again, and names the first step that differs.")
final class ReplayCommand extends Task {
    @Parameters(paramLabel = "FILE", description = "From run --record, from a front end, or left by a fault.")
    Path file = Path.of("");

    @Override
    int run(Catalog catalog, Report report) {
        Engine engine = load(catalog, catalog.settingOf(file), report);
        Transcript transcript = new Transcript(report, locale());
        Playback playback = engine.replay(file, transcript::catchUp);
        playback.problems().forEach(report::problem);
        int status = transcript.finish(playback.game());
        return playback.problems().stream().anyMatch(Problem::isError) ? FAILED : status;
    }
}
