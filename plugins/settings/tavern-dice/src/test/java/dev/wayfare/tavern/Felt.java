package dev.wayfare.tavern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayfare.api.Data;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Step;
import dev.wayfare.lab.Rig;
import dev.wayfare.lab.Trial;
import dev.wayfare.plugins.dice.Dice;
import dev.wayfare.plugins.dice.Die;
import dev.wayfare.plugins.dice.Match;
import dev.wayfare.plugins.dice.Move;
import dev.wayfare.plugins.dice.Pose;
import dev.wayfare.plugins.dice.Position;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** Lays dice out on the shipped table. The seats are blue, orange, red and ivory, each with two dice, from 1. */
abstract class Felt {
    static final int ROUND_1 = 8;
    static final int ROUND_2 = 12;
    static final int ROUND_3 = 16;

    Dice dice;
    final Rig rig = Rig.setting("tavern-dice")
            .with(builder -> builder.plugin("z-probe", (GamePlugin) setup -> dice = setup.plugin(Dice.class)));

    @AfterEach
    void close() {
        rig.close();
    }

    /** A match in which nobody moves but whoever the test moves for, with every die on 2 and out of the way. */
    Trial at(int move, long seed) {
        Trial game = rig.start(seed);
        game.edit(world -> world.emit(
                Dice.RESTED,
                new Dice.Rested(IntStream.range(0, 8)
                        .mapToObj(i -> new Die(i / 2, flat(-460 + 45 * i, 300, 2), false))
                        .toList())));
        while (position(game).match().moves() < move) {
            pass(game);
        }
        IntStream.rangeClosed(2, 4).forEach(player -> send(game, new Input.Act("sit", Data.EMPTY, player)));
        return game;
    }

    /** Uses up a move with a throw, and puts every die back. */
    void pass(Trial game) {
        Match before = position(game).match();
        int die = position(game).mover() * 2 + (before.moves() < ROUND_1 ? before.moves() / 4 : 0);
        game.edit(world -> {
            world.emit(Dice.PLAY, Move.cast(die, 1, 0, 0.1, 0));
            world.emit(
                    Dice.RESTED,
                    new Dice.Rested(IntStream.range(0, 8)
                            .mapToObj(i -> dice.position(world)
                                    .match()
                                    .dice()
                                    .get(i)
                                    .at(before.dice().get(i).pose()))
                            .toList()));
        });
    }

    static Pose flat(double x, double y, int pips) {
        return new Pose(x, y, 18, 1, 0, 0, 0).showing(pips);
    }

    void put(Trial game, int die, Pose pose) {
        Match match = position(game).match();
        game.edit(world -> world.emit(
                Dice.RESTED,
                new Dice.Rested(
                        match.with(die - 1, match.dice().get(die - 1).at(pose)).dice())));
    }

    Position position(Trial game) {
        return dice.position(game.game().view());
    }

    Die die(Trial game, int number) {
        return position(game).match().dice().get(number - 1);
    }

    static Step send(Trial game, Input input) {
        Step step = game.game().send(input);
        assertThat(step.done()).as(() -> game.say(step.reason())).isTrue();
        return step;
    }

    Step play(Trial game, Move move) {
        return send(game, move.act(position(game).mover() + 1));
    }

    /** Sends a move that must be refused and change nothing, and returns the reason. */
    String refusal(Trial game, Move move) {
        String hash = game.game().hash();
        Step step = game.game().send(move.act(position(game).mover() + 1));
        assertThat(step.result()).isEqualTo(Step.Result.REFUSED);
        assertThat(game.game().hash()).isEqualTo(hash);
        return game.say(step.reason());
    }

    static Move card(Move.Kind kind, int die) {
        return Move.card(kind, die - 1, 0);
    }

    static Move swap(int own, int other) {
        return Move.card(Move.Kind.SWAP, own - 1, other - 1);
    }
}
