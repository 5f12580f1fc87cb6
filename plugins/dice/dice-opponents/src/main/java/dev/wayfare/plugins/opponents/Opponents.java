package dev.wayfare.plugins.opponents;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Bot;
import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.Game;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Input;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.RandomStream;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.plugins.dice.Dice;
import dev.wayfare.plugins.dice.Move;
import dev.wayfare.plugins.dice.Position;
import dev.wayfare.plugins.dice.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** Moves for the entries of {@code opponents.json}, has them remark on play, and offers each as a bot. */
@Extension
public final class Opponents implements GamePlugin {
    record Rules(@Field(fallback = "0.45") double confidence) {}

    /** What an opponent expected of a move, and what came of it, both by their own taste. */
    record Planned(String opponent, Move.Kind kind, int round, double predicted, double delivered) {}

    private static final EventKey<Planned> PLANNED = EventKey.of("dice-planned", Planned.class);
    private static final int POURS_TRIED = 8;

    private Dice dice;
    private Rules rules;
    private Map<String, Opponent> opponents;

    @Override
    public void init(Setup setup) {
        dice = setup.plugin(Dice.class);
        opponents = setup.content("opponents", Opponent.class);
        rules = setup.rules(Rules.class);
        setup.emits(Dice.PLAY);
        setup.emits(PLANNED);
        setup.on(Dice.TURN, (world, turn) -> move(world, requireNonNull(opponents.get(turn.opponent()))));
        setup.on(Dice.MOVED, (world, moved) -> {
            boolean idle = moved.gain() <= 0 && moved.harm() == 0;
            remark(
                    world,
                    moved.seat(),
                    !moved.kind().rolls() ? "card" : moved.harm() > 0 ? "hit" : idle ? "miss" : "good");
            if (moved.victim() >= 0) {
                remark(world, moved.victim(), "hurt");
            }
        });
        opponents.values().stream()
                .filter(opponent -> !opponent.random())
                .forEach(opponent -> setup.bot(bot(opponent)));
    }

    private Bot bot(Opponent opponent) {
        return new Bot() {
            @Override
            public String name() {
                return opponent.id();
            }

            @Override
            public Optional<Input> decide(Game game, RandomStream random) {
                Position position = dice.position(game.view());
                return game.status() != Game.Status.IDLE
                        ? Optional.empty()
                        : Optional.of(new Planner(new Taste(position, opponent, position.mover()))
                                .best(rules.confidence())
                                .move()
                                .act(position.mover() + 1));
            }
        };
    }

    private void move(WorldState world, Opponent opponent) {
        Position position = dice.position(world);
        world.cite(opponent);
        world.cue("dice-think", Data.EMPTY.with("seat", position.mover()).with("seconds", opponent.thinks()));
        if (opponent.random()) {
            world.emit(Dice.PLAY, any(position, world.random()));
            return;
        }
        Taste taste = new Taste(position, opponent, position.mover());
        Planner.Plan plan = new Planner(taste).best(rules.confidence());
        world.emit(Dice.PLAY, plan.move());
        double delivered = taste.of(dice.position(world).match()) - taste.of(position.match());
        world.emit(PLANNED, new Planned(opponent.id(), plan.move().kind(), position.round(), plan.gain(), delivered));
    }

    /** Any kind of move that is open, and then any of its arguments, as the random bot picks. */
    private static Move any(Position position, RandomStream random) {
        Table.Rules table = position.table().rules();
        List<List<Move>> kinds = new ArrayList<>();
        for (Move.Kind kind : Move.Kind.values()) {
            Stream<Move> moves = kind != Move.Kind.POUR
                    ? position.targets(kind).stream()
                    : Stream.generate(() -> Move.pour(
                                    (random.uniform() - 0.5) * table.width(), (random.uniform() - 0.5) * table.depth()))
                            .limit(POURS_TRIED);
            kinds.add(moves.filter(move -> position.objection(move) == null).toList());
        }
        kinds.removeIf(List::isEmpty);
        Move move = random.pick(random.pick(kinds));
        double side = 2 * random.uniform() - 1;
        double power = Move.WEAKEST + random.uniform() * (1 - Move.WEAKEST);
        return switch (move.kind()) {
            case THROW ->
                Move.cast(move.die(), random.uniform(), side * Move.WIDEST, power, random.uniform() * Move.STEEPEST);
            case NUDGE -> Move.nudge(move.die(), side * 180, power);
            default -> move;
        };
    }

    private void remark(WorldState world, int place, String occasion) {
        Position position = dice.position(world);
        Table.Seat seat = position.table().seats().get(place);
        Opponent opponent = position.isPerson(place) ? null : opponents.get(seat.opponent());
        Phrase remark = opponent == null ? null : opponent.remarks().get(occasion);
        if (remark != null) {
            Text words = remark.text(
                    world,
                    Data.EMPTY.with(
                            "wording",
                            position.match().moves() / position.table().seats().size()));
            world.cue("dice-remark", Data.EMPTY.with("seat", place).with("words", words));
            world.log(Text.of("opponents.says", "who", seat.name().text(world), "words", words), Tone.NEUTRAL);
        }
    }
}
