package dev.wayfare.plugins.dice;

import dev.wayfare.api.Panel;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The table from above and the state of the match, as panels that any front end can show. */
record Overhead(Position position, WorldView view) {
    private static final int ZONE = 0xE0B850;
    private static final int NEXT_ZONE = 0x80703C;
    private static final int BOARD = 0xA0683C;
    private static final int TEAR = 0xB04848;
    private static final int SPILL = 0x58A8D8;

    Panel map() {
        Table table = position.table();
        List<Panel.Area> areas = new ArrayList<>();
        position.zone(position.round() + 1)
                .ifPresent(zone -> areas.add(disc(zone, position.round() == 0 ? ZONE : NEXT_ZONE)));
        position.zone(position.round()).ifPresent(zone -> areas.add(disc(zone, ZONE)));
        table.tears().forEach(tear -> areas.add(disc(tear, TEAR)));
        position.match().spills().forEach(spill -> areas.add(disc(spill, SPILL)));
        table.boards()
                .forEach(board -> areas.add(
                        new Panel.Area(point(board.x(), board.y()), board.width(), board.depth(), false, BOARD)));
        List<Panel.Place> places = new ArrayList<>();
        for (int place = 0; place < position.match().dice().size(); place++) {
            Die die = position.match().dice().get(place);
            if (die.pose() != null) {
                Text label = Text.of("dice.mark", "number", place + 1, "pips", die.pips(), "sealed", die.sealed());
                places.add(new Panel.Place(
                        String.valueOf(place + 1),
                        label,
                        null,
                        null,
                        point(die.pose().x(), die.pose().y()),
                        null));
            }
        }
        Table.Seat mover = table.seats().get(position.mover());
        return new Panel.Map(
                table.rules().width(),
                table.rules().depth(),
                null,
                areas,
                places,
                List.of(new Panel.Traveller(mover.id(), null, point(mover.x(), mover.y()), null)));
    }

    private Panel.Area disc(Circle circle, int colour) {
        return new Panel.Area(point(circle.x(), circle.y()), 2 * circle.radius(), 2 * circle.radius(), true, colour);
    }

    private Panel.Point point(double x, double y) {
        Table.Rules rules = position.table().rules();
        return new Panel.Point(rules.width() / 2 + x, rules.depth() / 2 - y);
    }

    Panel standing() {
        int round = position.round();
        List<Table.Seat> seats = position.table().seats();
        Text line = Text.of(
                "dice.standing",
                "round",
                round,
                "mover",
                seats.get(position.mover()).name().text(view),
                "last",
                round > 0 && position.roundOf(position.match().moves() + 1) > round,
                "now",
                pips(round),
                "next",
                pips(round + 1),
                "live",
                IntStream.range(0, seats.size())
                        .mapToObj(this::live)
                        .reduce((first, next) -> Text.of("dice.then", "first", first, "next", next))
                        .orElseThrow());
        return new Panel.Cards(null, List.of(new Panel.Card(null, null, line)));
    }

    /** A seat's live score. It is also the map's key, since a name beside each die would hide the zone. */
    private Text live(int seat) {
        int each = position.table().rules().dice();
        return Text.of(
                "dice.live",
                "who",
                position.table().seats().get(seat).name().text(view),
                "dice",
                IntStream.rangeClosed(1, each)
                        .mapToObj(die -> "#" + (seat * each + die))
                        .collect(Collectors.joining(" ")),
                "points",
                position.live(position.round()).get(seat));
    }

    private String pips(int round) {
        return position.zone(round).isEmpty()
                ? "-"
                : position.table().rounds().get(round - 1).pips().stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(" "));
    }
}
