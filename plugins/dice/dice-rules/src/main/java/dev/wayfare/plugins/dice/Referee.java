package dev.wayfare.plugins.dice;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Slice;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.api.WorldView;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Runs a match: it makes each move, has others roll the dice and move for the opponents, and scores each round. */
record Referee(Table table) {
    static final Slice<Match> MATCH =
            Slice.of("match", new Match(0, List.of(), List.of(), List.of(), List.of(), List.of()));

    Position position(WorldView view) {
        List<Integer> worth = IntStream.rangeClosed(0, 6)
                .mapToObj(pips -> (int) Math.round(table.rules().points().number(view, Data.EMPTY.with("pips", pips))))
                .toList();
        return new Position(table, view.get(MATCH), worth);
    }

    /** Asks the opponent whose turn it is for a move. With no answer, the seat passes. */
    void askOpponent(WorldState world) {
        Position before = position(world);
        world.emit(
                Dice.TURN,
                new Dice.Turn(
                        before.mover(),
                        requireNonNull(table.seats().get(before.mover()).opponent())));
        if (world.get(MATCH).moves() == before.match().moves()) {
            advance(world, before, Move.Kind.THROW);
        }
    }

    void begin(WorldState world) {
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

    void make(WorldState world, Move move) {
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
            world.emit(Dice.CAST, cast(before, seat, move));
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
                Dice.MOVED,
                new Dice.Moved(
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

    private Dice.Cast cast(Position position, Table.Seat seat, Move move) {
        Pose pose = position.match().dice().get(move.die()).pose();
        boolean thrown = move.kind() == Move.Kind.THROW;
        Circle from = thrown || pose == null ? seat.start(move.start()) : new Circle(pose.x(), pose.y(), 0);
        double speed =
                move.power() * (thrown ? table.rules().speed() : table.rules().nudgeSpeed());
        double heading = StrictMath.toRadians(seat.facing() + move.direction());
        double pitch = StrictMath.toRadians(move.pitch());
        double level = speed * StrictMath.cos(pitch);
        return new Dice.Cast(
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
        world.cue("dice-scored", Data.of(new Dice.Scored(round, points)));
        world.emit(Dice.SCORED, new Dice.Scored(round, points));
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
