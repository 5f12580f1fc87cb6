package dev.wayfare.plugins.dice;

import dev.wayfare.api.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A match on its table: whose move it is, what is legal, and what the dice are worth. Everything here is pure.
 *
 * @param worth the points of a die that counts, by its pips from 0
 */
public record Position(Table table, Match match, List<Integer> worth) {
    /** The same table with another match on it. */
    public Position with(Match other) {
        return new Position(table, other, worth);
    }

    private int seats() {
        return table.seats().size();
    }

    /** The round that a move belongs to, from 1. The opening throws are round 0. */
    public int roundOf(int move) {
        return Math.max(0, move / seats() - table.rules().dice() + 1);
    }

    /** The round now. */
    public int round() {
        return roundOf(match.moves());
    }

    /** The seat that makes a move. The first mover rotates from round to round. */
    public int seatOf(int move) {
        return (move + Math.max(0, roundOf(move) - 1)) % seats();
    }

    /** The seat whose move it is. */
    public int mover() {
        return seatOf(match.moves());
    }

    /** Whether the last round has been scored. */
    public boolean isOver() {
        return round() > table.rounds().size();
    }

    /** Whether a person has a seat. Its number, from 1, is that player's. */
    public boolean isPerson(int seat) {
        return table.seats().get(seat).opponent() == null || match.guests().contains(seat);
    }

    /** A round's zone, once it has been announced. */
    public Optional<Circle> zone(int round) {
        return round >= 1
                        && round
                                <= Math.min(match.zones().size(), table.rounds().size())
                ? Optional.of(match.zones().get(round - 1))
                : Optional.empty();
    }

    /** What these pips score in a round's zone. */
    public int points(int pips, int round) {
        return table.rounds().get(round - 1).pips().contains(pips) ? worth.get(pips) : 0;
    }

    /** What a die would score if that round ended now. */
    public int points(Die die, int round) {
        return zone(round).filter(die::isIn).isPresent() ? points(die.pips(), round) : 0;
    }

    /** What each seat would score if that round ended now. */
    public List<Integer> live(int round) {
        int[] live = new int[seats()];
        match.dice().forEach(die -> live[die.seat()] += points(die, round));
        return Arrays.stream(live).boxed().toList();
    }

    /** What a seat has yet to play from its hand. */
    public List<Move.Kind> hand(int seat) {
        List<Move.Kind> left = new ArrayList<>(table.rules().hand());
        match.spent().stream().filter(spent -> spent.seat() == seat).forEach(spent -> left.remove(spent.kind()));
        return left;
    }

    /** A move of this kind for each die that it could name, legal or not, with its other arguments at 0. */
    public List<Move> targets(Move.Kind kind) {
        List<Move> moves = new ArrayList<>();
        List<Die> dice = match.dice();
        for (int die = 0; die < dice.size(); die++) {
            boolean own = dice.get(die).seat() == mover();
            for (int other = 0; other < dice.size() && own && kind == Move.Kind.SWAP; other++) {
                if (dice.get(other).seat() != mover()) {
                    moves.add(Move.card(kind, die, other));
                }
            }
            if (kind == Move.Kind.FLIP || (own && kind != Move.Kind.SWAP && kind != Move.Kind.POUR)) {
                moves.add(Move.card(kind, die, 0));
            }
        }
        return moves;
    }

    /** Why the mover may make no move of this kind, or null if they may. */
    public @Nullable Text objection(Move.Kind kind) {
        if (kind == Move.Kind.THROW) {
            return null;
        }
        return round() == 0
                ? no("opening")
                : hasDieOff() ? no("rethrow") : kind.rolls() || hand(mover()).contains(kind) ? null : no("spent");
    }

    /** Why the mover may not make this move, or null if they may. */
    public @Nullable Text objection(Move move) {
        Text general = objection(move.kind());
        if (general != null || move.kind() == Move.Kind.POUR) {
            return general != null ? general : objectionToPour(move.x(), move.y());
        }
        Die die = match.dice().get(move.die());
        if (die.seat() != mover() && move.kind() != Move.Kind.FLIP) {
            return no("not-yours");
        } else if (move.kind() == Move.Kind.THROW) {
            boolean due = round() > 0 || move.die() % table.rules().dice() == match.moves() / seats();
            return !due ? no("other-die") : die.pose() != null && hasDieOff() ? no("rethrow") : null;
        }
        Die other = move.kind() == Move.Kind.SWAP ? match.dice().get(move.other()) : die;
        if (die.pose() == null || other.pose() == null) {
            return no("off");
        } else if (move.kind() == Move.Kind.SWAP && other.seat() == mover()) {
            return no("not-enemy");
        }
        return other.sealed()
                ? no("sealed")
                : die.pose().distanceTo(other.pose()) > table.rules().reach() ? no("far") : null;
    }

    /** A spill must lie wholly on the table, clear of boards and torn felt. */
    private @Nullable Text objectionToPour(double x, double y) {
        double radius = table.rules().spillRadius();
        if (!table.holds(Math.abs(x) + radius, Math.abs(y) + radius)) {
            return no("pour-off");
        } else if (table.boards().stream().anyMatch(board -> board.isWithin(radius, x, y))) {
            return no("pour-board");
        }
        return table.tears().stream()
                        .anyMatch(tear -> new Circle(x, y, radius + tear.radius()).holds(tear.x(), tear.y()))
                ? no("pour-tear")
                : null;
    }

    private boolean hasDieOff() {
        return match.dice().stream().anyMatch(die -> die.seat() == mover() && die.pose() == null);
    }

    private static Text no(String why) {
        return Text.of("dice.no." + why);
    }

    /** The match after a card or a pour. {@code rerolled} is the face that a reshape comes up with. */
    public Match played(Move move, int rerolled) {
        Die die = match.dice().get(move.die());
        Die other = match.dice().get(move.other());
        return switch (move.kind()) {
            case FLIP -> match.with(move.die(), die.showing(7 - die.pips()));
            case SWAP ->
                match.with(move.die(), die.showing(other.pips())).with(move.other(), other.showing(die.pips()));
            case RESHAPE -> match.with(move.die(), die.showing(rerolled));
            case SEAL -> match.with(move.die(), new Die(die.seat(), die.pose(), true));
            case POUR -> match.with(new Circle(move.x(), move.y(), table.rules().spillRadius()));
            case THROW, NUDGE -> match;
        };
    }
}
