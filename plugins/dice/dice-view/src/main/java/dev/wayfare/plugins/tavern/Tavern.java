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
            Text toMove,
            @Nullable String opponent,
            String colour,
            double x,
            double y,
            double facing,
            double length,
            boolean person,
            double total,
            int live,
            List<Move.Kind> hand) {}

    /** {@code points} are what it would score if the round ended now, and {@code paid} the same for the round before. */
    private record Piece(int seat, @Nullable Pose pose, int pips, boolean sealed, int points, int paid) {}

    private record Round(
            Text name, List<Integer> pips, @Nullable Circle zone) {}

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

    /** By key, less its first part. The names of the moves and the reasons against a pour are the rules' own. */
    private static final Map<String, Text> WORDS = Stream.of(
                    keys("tavern.", "opening unscored counts next moved final order total live cards last your-move"),
                    keys("tavern.", "payout podium shows skip table keys moves targets with start direction power"),
                    keys("tavern.", "pitch x y you result"),
                    keys("dice.no.", "pour-off pour-board pour-tear"),
                    Stream.of(Move.Kind.values())
                            .flatMap(kind -> Stream.of("dice.move." + kind.id(), "tavern.about." + kind.id())))
            .flatMap(keys -> keys)
            .collect(Collectors.toUnmodifiableMap(key -> key.substring(key.indexOf('.') + 1), key -> Text.of(key)));

    private static Stream<String> keys(String prefix, String names) {
        return Stream.of(names.split(" ", -1)).map(name -> prefix + name);
    }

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
                                position.points(die, position.round()),
                                position.points(die, position.round() - 1)))
                        .toList(),
                match.spills(),
                IntStream.range(0, table.rounds().size())
                        .mapToObj(i -> new Round(
                                Text.of(
                                        "tavern.round",
                                        "round",
                                        i + 1,
                                        "rounds",
                                        table.rounds().size()),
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
                Text.of("tavern.to-move", "who", seat.name().text(view)),
                seat.opponent(),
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
