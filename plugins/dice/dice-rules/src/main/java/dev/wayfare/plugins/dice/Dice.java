package dev.wayfare.plugins.dice;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** The dice table: its content, the actions that people are offered, and the events by which other plugins take part. */
@Extension
public final class Dice implements GamePlugin {
    /** A die that is set moving, from a point and at a velocity. One that is not thrown starts as it lies. */
    public record Cast(int die, boolean thrown, double x, double y, double z, double vx, double vy, double vz) {}

    /** All the dice, once they have come to rest. */
    public record Rested(List<Die> dice) {}

    /** The opponent whose move it is. */
    public record Turn(int seat, String opponent) {}

    /**
     * A move that has been made, and what it did to the live scores.
     *
     * @param held how many of the mover's dice are now in the zone
     * @param harm what the others lost between them
     * @param victim the seat that lost the most, or -1
     */
    public record Moved(int seat, String by, Move.Kind kind, int round, int held, int gain, int harm, int victim) {}

    /** What each seat has scored in a round. */
    public record Scored(int round, List<Integer> points) {}

    /** Asks for the physics. Whoever hears it answers with {@link #RESTED}. */
    public static final EventKey<Cast> CAST = EventKey.of("dice-cast", Cast.class);

    /** The answer to {@link #CAST}. */
    public static final EventKey<Rested> RESTED = EventKey.of("dice-rested", Rested.class);

    /** Asks an opponent to move, once a tick. Whoever hears it answers with {@link #PLAY}, or else the seat passes. */
    public static final EventKey<Turn> TURN = EventKey.of("dice-turn", Turn.class);

    /** The answer to {@link #TURN}. An illegal move is a fault. */
    public static final EventKey<Move> PLAY = EventKey.of("dice-play", Move.class);

    /** Follows each move, before any scoring. */
    public static final EventKey<Moved> MOVED = EventKey.of("dice-moved", Moved.class);

    /** Follows each round. */
    public static final EventKey<Scored> SCORED = EventKey.of("dice-scored", Scored.class);

    private static final Slice<Match> MATCH = Referee.MATCH;

    private Table table;
    private Referee referee;

    @Override
    public void init(Setup setup) {
        table = new Table(
                setup.rules(Table.Rules.class),
                List.copyOf(setup.content("seats", Table.Seat.class).values()),
                List.copyOf(setup.content("rounds", Table.Round.class).values()),
                List.copyOf(setup.content("boards", Table.Board.class).values()),
                List.copyOf(setup.content("tears", Circle.class).values()));
        referee = new Referee(table);
        setup.own(MATCH);
        Stream.of(CAST, TURN, MOVED, SCORED).forEach(setup::emits);
        setup.on(EventKey.START, (world, start) -> referee.begin(world));
        setup.on(RESTED, (world, rested) -> world.set(MATCH, world.get(MATCH).withDice(rested.dice())));
        setup.on(PLAY, referee::make);
        setup.holdWhile(view -> position(view).isPerson(position(view).mover()));
        for (Move.Kind kind : Move.Kind.values()) {
            setup.action(
                    kind.id(),
                    (view, player) -> offer(view, player, kind),
                    (world, act) -> referee.make(world, Move.of(kind, act.arguments())));
        }
        setup.action(
                "sit",
                this::offerSeat,
                (world, act) -> world.set(
                        MATCH,
                        world.get(MATCH).withGuests(Match.plus(world.get(MATCH).guests(), act.player() - 1))));
        setup.action(
                "stand",
                this::offerToStand,
                (world, act) -> world.set(
                        MATCH,
                        world.get(MATCH)
                                .withGuests(world.get(MATCH).guests().stream()
                                        .filter(seat -> !table.seats()
                                                .get(seat)
                                                .id()
                                                .equals(act.arguments().get("seat")))
                                        .toList())));
        setup.panel("table", view -> Optional.of(overhead(view)));
        setup.panel("standing", view -> Optional.of(new Overhead(position(view), view).standing()));
    }

    /** The match as it stands. */
    public Position position(WorldView view) {
        return referee.position(view);
    }

    /** The table from above, as a plain panel. */
    public Panel overhead(WorldView view) {
        return new Overhead(position(view), view).map();
    }

    @Override
    public void update(WorldState world) {
        referee.askOpponent(world);
    }

    private Optional<Action> offer(WorldView view, int player, Move.Kind kind) {
        Position position = position(view);
        boolean offered = position.mover() == player - 1
                && position.isPerson(player - 1)
                && (kind.rolls() || table.rules().hand().contains(kind));
        return offered ? Optional.of(new MoveActions(position, view).action(kind)) : Optional.empty();
    }

    private Optional<Action> offerSeat(WorldView view, int player) {
        boolean free = player <= table.seats().size() && !position(view).isPerson(player - 1);
        return free
                ? Optional.of(Action.of(Text.of(
                        "dice.sit", "seat", table.seats().get(player - 1).name().text(view))))
                : Optional.empty();
    }

    /** A guest may hand their seat back. The first player may do it for one who has left. */
    private Optional<Action> offerToStand(WorldView view, int player) {
        List<Choice> seats = view.get(MATCH).guests().stream()
                .filter(seat -> player == 1 || seat == player - 1)
                .map(table.seats()::get)
                .map(seat -> Choice.of(seat.id(), seat.name().text(view)))
                .toList();
        Text text = Text.of("dice.stand");
        return seats.isEmpty() ? Optional.empty() : Optional.of(Action.of(text, new Action.OneOf("seat", text, seats)));
    }
}
