package dev.wayfare.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayfare.api.Data;
import dev.wayfare.api.Game;
import dev.wayfare.api.Playback;
import dev.wayfare.api.Problem;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.plugins.web.session.Request;
import dev.wayfare.plugins.web.session.Routes;
import dev.wayfare.plugins.web.session.SaveList;
import dev.wayfare.plugins.web.session.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The routes by which a page shows that it plays as a JVM does, and how fast. The page itself asks for none of them. */
record Proofs(Site site) {
    private record Run(long seed, int steps, boolean checked) {}

    private record Played(
            String hash,
            long ticks,
            long inputs,
            List<String> problems,
            String save,
            String replay,
            double tickMillis) {}

    Map<String, Routes.Route> routes() {
        return Map.of("POST run", this::run, "POST replay", this::replay);
    }

    /** The setting's bot plays a new game. */
    private byte[] run(Request request) {
        Run run = Wire.read(request.text()).as(Run.class);
        Game game = site.engine().newGame(run.seed());
        if (run.checked()) {
            game.record();
        }
        Autoplay player = new Autoplay(site.player(game.engine()).bot(), run.steps(), Long.MAX_VALUE);
        long start = System.nanoTime();
        player.play(game);
        double millis =
                (System.nanoTime() - start) / 1e6 / Math.max(1, game.view().ticks());
        return report(game, List.of(), run.checked() ? text(game, true) : "", millis);
    }

    private byte[] replay(Request request) throws IOException {
        Path file = Files.write(Path.of("/replay.json"), request.body().readAllBytes());
        Playback playback = site.engine().replay(file, game -> {});
        return report(playback.game(), playback.problems(), "", 0);
    }

    private static byte[] report(Game game, List<Problem> problems, String replay, double millis) {
        List<String> all = Stream.concat(problems.stream(), game.fault().stream())
                .map(Problem::toString)
                .toList();
        return Wire.write(Data.of(new Played(
                        game.hash(), game.view().ticks(), game.inputs(), all, text(game, false), replay, millis)))
                .getBytes(UTF_8);
    }

    private static String text(Game game, boolean replay) {
        return new String(SaveList.export(game, replay), UTF_8);
    }
}
