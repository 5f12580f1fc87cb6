package dev.wayfare.benchmarks;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** What a back end pays for keeping no game in memory. A request answers one dialog and ticks up to the next. */
final class Requests {
    private Requests() {}

    static void cost() throws Exception {
        try (Engine engine = Workloads.build(Workloads.builder("ascent"))) {
            Pair.time(
                    "a request that loads and saves against one on a game in memory",
                    Pair.CPU,
                    () -> requests(engine, 20, true),
                    () -> requests(engine, 2000, false));
        }
    }

    /** The same twenty lives, as often as it takes. */
    private static long requests(Engine engine, int lives, boolean stateless) throws IOException {
        long requests = 0;
        for (int life = 0; life < lives; life++) {
            Game game = engine.newGame(life % 20);
            for (int turn = 0; step(game, turn); turn++) {
                requests++;
                if (stateless) {
                    ByteArrayOutputStream save = new ByteArrayOutputStream();
                    game.save(save);
                    game = engine.load(new ByteArrayInputStream(save.toByteArray()));
                }
            }
        }
        return requests;
    }

    private static boolean step(Game game, int turn) {
        game.prompt().ifPresent(prompt -> {
            List<Choice> open = prompt.choices().stream().filter(Choice::open).toList();
            game.choose(prompt, open.get(turn % open.size()).id());
        });
        while (game.status() == Game.Status.RUNNING) {
            game.tick();
        }
        return game.status() == Game.Status.WAITING;
    }
}
