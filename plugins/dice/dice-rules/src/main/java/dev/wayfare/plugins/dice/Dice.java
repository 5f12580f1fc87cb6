package dev.wayfare.plugins.dice;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Action;
import dev.wayfare.api.Choice;
import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pf4j.Extension;

/** Runs a match: it offers the moves, has others roll the dice and move for the opponents, and scores each round. */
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

    private static final Slice<Match> MATCH =
            Slice.of("match", new Match(0, List.of(), List.of(), List.of(), List.of(), List.of()));

    private Table table;

    @Override
    public void init(Setup setup) {
        table = new Table(
                setup.rules(Table.Rules.class),
                List.copyOf(setup.content("seats", Table.Seat.class).values()),
                List.copyOf(setup.content("rounds", Table.Round.class).values()),
                List.copyOf(setup.content("boards", Table.Board.class).values()),
                List.copyOf(setup.content("tears", Circle.class).values()));
        setup.own(MATCH);
        Stream.of(CAST, TURN, MOVED, SCORED).forEach(setup::emits);
        setup.on(EventKey.START, (world, start) -> begin(world));
        setup.on(RESTED, (world, rested) -> world.set(MATCH, world.get(MATCH).withDice(rested.dice())));
        setup.on(PLAY, this::make);
        setup.holdWhile(view -> position(view).isPerson(position(view).mover()));
        for (Move.Kind kind : Move.Kind.values()) {
            setup.action(
                    kind.id(),
                    (view, player) -> offer(view, player, kind),
                    (world, act) -> make(world, Move.of(kind, act.arguments())));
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
        List<Integer> worth = IntStream.rangeClosed(0, 6)
                .mapToObj(pips -> (int) Math.round(table.rules().points().number(view, Data.EMPTY.with("pips", pips))))
                .toList();
        return new Position(table, view.get(MATCH), worth);
    }

    /** The table from above, as a plain panel. */
    public Panel overhead(WorldView view) {
        return new Overhead(position(view), view).map();
    }

    private void begin(WorldState world) {
        if (table.seats().isEmpty() || table.rounds().isEmpty()) {
            throw new IllegalStateException("a match needs entries in content/seats.json and content/rounds.json");
        }
        world.set(
                MATCH,
                MATCH.start()
                        .withDice(IntStream.range(
                                        0, table.seats().size() * table.rules().dice())
                                .mapToObj(place -> new Die(place / table.rules().dice(), null, false))
                                .toList()));
        announceZones(world);
    }

    @Override
    public void update(WorldState world) {
        Position before = position(world);
        world.emit(
                TURN,
                new Turn(
                        before.mover(),
                        requireNonNull(table.seats().get(before.mover()).opponent())));
        if (world.get(MATCH).moves() == before.match().moves()) {
            advance(world, before, Move.Kind.THROW);
        }
    }

    private Optional<Action> offer(WorldView view, int player, Move.Kind kind) {
        Position position = position(view);
        boolean offered = position.mover() == player - 1
                && position.isPerson(player - 1)
                && (kind.rolls() || table.rules().hand().contains(kind));
        return offered ? Optional.of(new Offers(position, view).action(kind)) : Optional.empty();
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

    private void make(WorldState world, Move move) {
        Position before = position(world);
        Text objection = before.objection(move);
        if (objection != null) {
            world.refuse(objection);
        }
        Table.Seat seat = table.seats().get(before.mover());
        world.cue(
                "dice-move",
                Data.of(move)
                        .with("seat", before.mover())
                        .with("number", before.match().moves()));
        if (move.kind().rolls()) {
            world.emit(CAST, cast(before, seat, move));
        } else {
            world.set(
                    MATCH,
                    before.played(
                            move,
                            move.kind() == Move.Kind.RESHAPE ? world.random().between(1, 6) : 0));
        }
        Position after = position(world);
        Die die = after.match().dice().get(move.die());
        int round = Math.max(1, before.round());
        world.log(
                Text.of(
                        "dice.did." + move.kind().id(),
                        "who",
                        seat.name().text(world),
                        "pips",
                        die.pips(),
                        "whose",
                        table.seats().get(die.seat()).name().text(world),
                        "own",
                        die.seat() == before.mover(),
                        "inside",
                        after.zone(round).filter(die::isIn).isPresent()),
                Tone.NEUTRAL);
        List<Integer> lost = IntStream.range(0, table.seats().size())
                .mapToObj(i -> before.live(round).get(i) - after.live(round).get(i))
                .toList();
        int[] victims = IntStream.range(0, lost.size())
                .filter(i -> i != before.mover() && lost.get(i) > 0)
                .toArray();
        world.emit(
                MOVED,
                new Moved(
                        before.mover(),
                        seat.id(),
                        move.kind(),
                        before.round(),
                        (int) after.match().dice().stream()
                                .filter(own -> own.seat() == before.mover()
                                        && after.zone(round).filter(own::isIn).isPresent())
                                .count(),
                        -lost.get(before.mover()),
                        Arrays.stream(victims).map(lost::get).sum(),
                        Arrays.stream(victims)
                                .boxed()
                                .max(Comparator.comparing(lost::get))
                                .orElse(-1)));
        advance(world, before, move.kind());
    }

    private Cast cast(Position position, Table.Seat seat, Move move) {
        Pose pose = position.match().dice().get(move.die()).pose();
        boolean thrown = move.kind() == Move.Kind.THROW;
        Circle from = thrown || pose == null ? seat.start(move.start()) : new Circle(pose.x(), pose.y(), 0);
        double speed =
                move.power() * (thrown ? table.rules().speed() : table.rules().nudgeSpeed());
        double heading = StrictMath.toRadians(seat.facing() + move.direction());
        double pitch = StrictMath.toRadians(move.pitch());
        double level = speed * StrictMath.cos(pitch);
        return new Cast(
                move.die(),
                thrown,
                from.x(),
                from.y(),
                table.rules().lift(),
                level * StrictMath.cos(heading),
                level * StrictMath.sin(heading),
                speed * StrictMath.sin(pitch));
    }

    private void advance(WorldState world, Position before, Move.Kind kind) {
        world.set(MATCH, world.get(MATCH).after(before.mover(), kind));
        Position now = position(world);
        if (now.round() > before.round() && before.round() > 0) {
            score(world, now.live(before.round()), before.round());
        }
        // A seal lasts until its owner's next move.
        world.set(
                MATCH,
                now.match()
                        .withDice(now.match().dice().stream()
                                .map(die -> new Die(die.seat(), die.pose(), die.sealed() && die.seat() != now.mover()))
                                .toList()));
        announceZones(world);
        if (now.isOver()) {
            double best = table.seats().stream()
                    .mapToDouble(seat -> world.get(seat.score()))
                    .max()
                    .orElseThrow();
            List<Table.Seat> winners = table.seats().stream()
                    .filter(seat -> world.get(seat.score()) == best)
                    .toList();
            winners.forEach(seat -> world.log(
                    Text.of("dice.wins", "who", seat.name().text(world), "total", best, "winners", winners.size()),
                    Tone.GOOD));
            world.end(winners.size() == 1 ? winners.get(0).id() : "tie");
        }
    }

    private void score(WorldState world, List<Integer> points, int round) {
        for (int place = 0; place < points.size(); place++) {
            Table.Seat seat = table.seats().get(place);
            world.add(seat.score(), points.get(place));
            if (points.get(place) > 0) {
                world.log(
                        Text.of(
                                "dice.scores",
                                "who",
                                seat.name().text(world),
                                "points",
                                points.get(place),
                                "round",
                                round),
                        Tone.GOOD);
            }
        }
        world.cue("dice-scored", Data.of(new Scored(round, points)));
        world.emit(SCORED, new Scored(round, points));
    }

    /** Each zone is drawn, and so shown, a round ahead. */
    private void announceZones(WorldState world) {
        while (world.get(MATCH).zones().size()
                < Math.min(position(world).round() + 1, table.rounds().size())) {
            Match match = world.get(MATCH);
            world.set(
                    MATCH,
                    match.announcing(world.random("zones")
                            .pick(table.rounds().get(match.zones().size()).zones())));
        }
    }
}
