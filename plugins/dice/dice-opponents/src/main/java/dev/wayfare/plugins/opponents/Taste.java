package dev.wayfare.plugins.opponents;

import dev.wayfare.plugins.dice.Circle;
import dev.wayfare.plugins.dice.Die;
import dev.wayfare.plugins.dice.Match;
import dev.wayfare.plugins.dice.Move;
import dev.wayfare.plugins.dice.Position;
import java.util.Optional;

/** What a position is worth to one seat, in points. */
final class Taste {
    /** What the next round's points count for, since much can happen first. */
    private static final double LATER = 0.45;

    /** Having to throw a die again costs a free move. */
    private static final double OFF = 2;

    final Position position;
    final Opponent style;
    final int seat;

    private final int round;

    Taste(Position position, Opponent style, int seat) {
        this.position = position;
        this.style = style;
        this.seat = seat;
        round = position.round();
    }

    /** The zone that the next points are in. */
    Circle zone() {
        return position.zone(Math.max(1, round)).orElseThrow();
    }

    double of(Match match) {
        return match.dice().stream().mapToDouble(this::of).sum();
    }

    double of(Die die) {
        return die.pose() == null
                ? off(die.seat())
                : at(die.seat(), die.pips(), die.pose().x(), die.pose().y());
    }

    double off(int owner) {
        return round < position.table().rounds().size() ? -OFF * weight(owner) : 0;
    }

    /** The worth of a die at a point. Pips of 0 stand for a face that is yet to be rolled. */
    double at(int owner, int pips, double x, double y) {
        if (!position.table().holds(x, y)) {
            return off(owner);
        }
        return weight(owner)
                * (in(round, owner, pips, x, y) + (round == 0 ? 1 : LATER) * in(round + 1, owner, pips, x, y));
    }

    private double in(int scored, int owner, int pips, double x, double y) {
        Optional<Circle> zone = position.zone(scored);
        if (zone.isEmpty() || !zone.get().holds(x, y)) {
            return 0;
        }
        double points = pips > 0 ? position.points(pips, scored) : 0;
        for (int face = 1; face <= 6 && pips == 0; face++) {
            points += position.points(face, scored) / 6.0;
        }
        return points + (owner == seat && movesLeft(true) > 0 ? style.hold() : 0);
    }

    private double weight(int owner) {
        return owner == seat ? 1 : -style.harm();
    }

    /** How many moves come after this one: this seat's own, or the others'. */
    int movesLeft(boolean own) {
        int count = 0;
        for (int move = position.match().moves() + 1;
                position.roundOf(move) <= position.table().rounds().size();
                move++) {
            count += (position.seatOf(move) == seat) == own ? 1 : 0;
        }
        return count;
    }

    /** What a seal saves: the points of a die that others could turn before this seat moves again. */
    double threatTo(Die die) {
        double threat = 0;
        for (int move = position.match().moves() + 1;
                position.roundOf(move) <= position.table().rounds().size() && position.seatOf(move) != seat;
                move++) {
            if (position.hand(position.seatOf(move)).stream()
                    .anyMatch(kind -> kind == Move.Kind.FLIP || kind == Move.Kind.SWAP)) {
                threat = Math.max(threat, position.points(die, position.roundOf(move)));
            }
        }
        return style.guard() * threat;
    }
}
