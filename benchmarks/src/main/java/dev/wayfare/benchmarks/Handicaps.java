package dev.wayfare.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Input;
import dev.wayfare.api.RandomStream;
import dev.wayfare.lab.Autoplay;
import dev.wayfare.lab.RandomBot;
import dev.wayfare.lab.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/** The brawler's balance: how far each hero's bot gets as it is, and with a part of its play taken away. */
final class Handicaps {
    private static final int GAMES = 100;
    private static final int QUARTER_SECOND = 15;
    private static final Input ATTACK = new Input.Act("press", Data.EMPTY.with("button", "attack"), 1);

    /** A bot whose every input is changed, or dropped. */
    private record Handicapped(String name, Bot bot, BiFunction<Game, Input.Act, Optional<Input>> change)
            implements Bot {
        @Override
        public Optional<Input> decide(Game game, RandomStream random) {
            return bot.decide(game, random).flatMap(input -> change.apply(game, (Input.Act) input));
        }
    }

    private Handicaps() {}

    static void measure() {
        Engine engine = Workloads.build(Workloads.builder("rift"));
        for (String hero : List.of("swordsman", "ranger")) {
            Bot bot = requireNonNull(engine.bots().get(hero));
            play(engine, bot);
            play(engine, new Handicapped(hero + ", four inputs a second", bot, Handicaps::slowly));
            play(
                    engine,
                    new Handicapped(
                            hero + ", no skills", bot, (game, act) -> Optional.of(isSkill(act) ? ATTACK : act)));
        }
        play(engine, new RandomBot());
    }

    private static Optional<Input> slowly(Game game, Input.Act act) {
        return game.status() == Game.Status.IDLE || game.view().ticks() % QUARTER_SECOND == 0
                ? Optional.of(act)
                : Optional.empty();
    }

    private static boolean isSkill(Input.Act act) {
        return act.arguments().get("button") instanceof String button && button.matches("skill-.*|ultimate");
    }

    private static void play(Engine engine, Bot bot) {
        int[] cleared = new int[3];
        int winged = 0;
        long ticks = 0;
        for (int seed = 1; seed <= GAMES; seed++) {
            Trial game = new Trial(engine.newGame(seed));
            Autoplay.of(bot).play(game.game());
            if (game.game().status() != Game.Status.OVER) {
                throw new IllegalStateException(bot.name() + " did not finish seed " + seed);
            }
            long levels = game.log().stream()
                    .filter(line -> line.startsWith("Cleared"))
                    .count();
            for (int level = 0; level < levels; level++) {
                cleared[level]++;
            }
            winged += game.log().contains("Crafted: Dusk wings.") ? 1 : 0;
            ticks += game.game().view().ticks();
        }
        System.out.printf(
                Locale.ROOT,
                "%s: of %d games, %s clear each level and %d craft wings; %.0f s a game%n",
                bot.name(),
                GAMES,
                Arrays.toString(cleared),
                winged,
                (double) ticks / 60 / GAMES);
    }
}
