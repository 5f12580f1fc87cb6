package dev.wayfare.plugins.tavern;

import dev.wayfare.api.Data;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Setup;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.plugins.dice.Circle;
import dev.wayfare.plugins.dice.Dice;
import dev.wayfare.plugins.dice.Match;
import dev.wayfare.plugins.dice.Move;
import dev.wayfare.plugins.dice.Pose;
import dev.wayfare.plugins.dice.Position;
import dev.wayfare.plugins.dice.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;

/** Replaces the panel {@code table} with a drawing, and gives that all that it shows. */
@Extension
public final class Tavern implements GamePlugin {
    private record Felt(
            double width,
            double depth,
            double die,
            double gravity,
            double speed,
            double nudgeSpeed,
            double lift,
            double spillRadius,
            double reach,
            List<Table.Board> boards,
            List<Circle> tears) {}

    private record Seat(
            String id,
            Text name,
            String colour,
            double x,
            double y,
            double facing,
            double length,
            boolean person,
            double total,
            int live,
            List<Move.Kind> hand) {}

    /** {@code points} are what it would score if the round ended now. */
    private record Piece(int seat, @Nullable Pose pose, int pips, boolean sealed, int points) {}

    private record Round(List<Integer> pips, @Nullable Circle zone) {}

    /** {@code order} is the seats of this round, or of this pass of the opening, and {@code turn} the mover's place there. */
    private record Shown(
            Felt table,
            List<Seat> seats,
            List<Piece> dice,
            List<Circle> spills,
            List<Round> rounds,
            int moves,
            int round,
            List<Integer> order,
            int turn,
            boolean over,
            Map<String, Text> words) {}

    private static final Map<String, Text> WORDS = Stream.of("opening", "round")
            .collect(Collectors.toUnmodifiableMap(word -> word, word -> Text.of("tavern." + word)));

    @Override
    public void init(Setup setup) {
        Dice dice = setup.plugin(Dice.class);
        setup.panel(
                "table",
                view -> Optional.of(new Panel.Custom(
                        "dice/main.js", Data.of(shown(dice.position(view), view)), dice.overhead(view))));
    }

    private static Shown shown(Position position, WorldView view) {
        Table table = position.table();
        Table.Rules rules = table.rules();
        Match match = position.match();
        int seats = table.seats().size();
        int turn = match.moves() % seats;
        return new Shown(
                new Felt(
                        rules.width(),
                        rules.depth(),
                        rules.die(),
                        rules.gravity(),
                        rules.speed(),
                        rules.nudgeSpeed(),
                        rules.lift(),
                        rules.spillRadius(),
                        rules.reach(),
                        table.boards(),
                        table.tears()),
                IntStream.range(0, seats)
                        .mapToObj(place -> seat(position, place, view))
                        .toList(),
                match.dice().stream()
                        .map(die -> new Piece(
                                die.seat(),
                                die.pose(),
                                die.pips(),
                                die.sealed(),
                                position.points(die, position.round())))
                        .toList(),
                match.spills(),
                IntStream.range(0, table.rounds().size())
                        .mapToObj(i -> new Round(
                                table.rounds().get(i).pips(),
                                position.zone(i + 1).orElse(null)))
                        .toList(),
                match.moves(),
                position.round(),
                IntStream.range(0, seats)
                        .mapToObj(i -> position.seatOf(match.moves() - turn + i))
                        .toList(),
                turn,
                position.isOver(),
                WORDS);
    }

    private static Seat seat(Position position, int place, WorldView view) {
        Table.Seat seat = position.table().seats().get(place);
        return new Seat(
                seat.id(),
                seat.name().text(view),
                seat.colour(),
                seat.x(),
                seat.y(),
                seat.facing(),
                seat.length(),
                position.isPerson(place),
                view.get(seat.score()),
                position.live(position.round()).get(place),
                position.hand(place));
    }
}
