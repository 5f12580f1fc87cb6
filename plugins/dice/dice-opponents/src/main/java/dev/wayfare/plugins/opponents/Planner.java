package dev.wayfare.plugins.opponents;

import static java.util.Objects.requireNonNull;

import dev.wayfare.plugins.dice.Circle;
import dev.wayfare.plugins.dice.Die;
import dev.wayfare.plugins.dice.Move;
import dev.wayfare.plugins.dice.Position;
import dev.wayfare.plugins.dice.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks a move. Every search here is bounded by a count, never by time. */
final class Planner {
    /** A move, and the gain that the model predicts for it. */
    record Plan(Move move, double gain) {}

    private static final double[] STARTS = {0.02, 0.26, 0.5, 0.74, 0.98};
    private static final double[] PITCHES = {0, 25, 45, 62};
    private static final double[] POWERS = {0.42, 0.5, 0.57, 0.64, 0.72, 0.85};
    private static final double[] NUDGES = {0.4, 0.55, 0.7, 0.85, 1};

    /** Each throw is also tried a little to each side, once short and once long: degrees, and a share of the speed. */
    private static final double[][] SLIPS = {{0, 1}, {-5, 0.92}, {5, 1.08}};

    private static final int TARGETS = 4;
    private static final Comparator<Plan> BY_GAIN = Comparator.comparingDouble(Plan::gain);

    private final Taste taste;
    private final Position position;
    private final Table.Seat seat;

    Planner(Taste taste) {
        this.taste = taste;
        position = taste.position;
        seat = position.table().seats().get(taste.seat);
    }

    /** Predicted gains from rolling run high, so they are multiplied by a confidence before they meet a card's. */
    Plan best(double confidence) {
        List<Plan> plans = new ArrayList<>();
        legal(Move.Kind.THROW).forEach(move -> plans.add(refined(sampled(move.die(), targets()))));
        legal(Move.Kind.NUDGE).forEach(move -> plans.add(nudge(move.die())));
        Stream.of(Move.Kind.FLIP, Move.Kind.SWAP, Move.Kind.RESHAPE, Move.Kind.SEAL)
                .flatMap(this::legal)
                .forEach(move -> plans.add(card(move)));
        if (position.objection(Move.Kind.POUR) == null) {
            plans.addAll(pours());
        }
        Map<String, Double> thrift = taste.movesLeft(true) > 0 ? taste.style.thrift() : Map.of();
        return Collections.max(
                plans,
                Comparator.comparingDouble(plan -> plan.move().kind().rolls()
                        ? plan.gain() * (plan.gain() > 0 ? confidence * taste.style.confidence() : 1)
                        : plan.gain() - thrift.getOrDefault(plan.move().kind().id(), 0.0)));
    }

    private Stream<Move> legal(Move.Kind kind) {
        return position.targets(kind).stream().filter(move -> position.objection(move) == null);
    }

    /** The zone, and the enemy dice that hurt the most. */
    private List<Circle> targets() {
        Stream<Circle> enemies = position.match().dice().stream()
                .filter(die -> die.seat() != taste.seat && taste.of(die) < 0)
                .sorted(Comparator.comparingDouble(taste::of))
                .map(die ->
                        new Circle(requireNonNull(die.pose()).x(), die.pose().y(), 0));
        return Stream.concat(Stream.of(taste.zone()), enemies).limit(TARGETS).toList();
    }

    private double bearing(Circle from, Circle to) {
        return Math.IEEEremainder(
                StrictMath.toDegrees(StrictMath.atan2(to.y() - from.y(), to.x() - from.x())) - seat.facing(), 360);
    }

    private Plan sampled(int die, List<Circle> targets) {
        List<Plan> plans = new ArrayList<>();
        for (double start : STARTS) {
            targets.forEach(
                    target -> plans.add(along(die, start, bearing(seat.start(start), target), PITCHES, POWERS)));
        }
        return Collections.max(plans, BY_GAIN);
    }

    private Plan refined(Plan rough) {
        Move move = rough.move();
        double[] pitches = DoubleStream.of(0, -6, 6)
                .map(by -> Math.max(0, Math.min(Move.STEEPEST, move.pitch() + by)))
                .toArray();
        double[] powers = DoubleStream.of(0, -0.02, 0.02, -0.04, 0.04)
                .map(by -> move.power() + by)
                .toArray();
        return DoubleStream.of(0, -3, 3)
                .mapToObj(by -> along(move.die(), move.start(), move.direction() + by, pitches, powers))
                .max(BY_GAIN)
                .orElseThrow();
    }

    /** The best throw in one direction. */
    private Plan along(int die, double start, double wanted, double[] pitches, double[] powers) {
        double direction = Math.max(-Move.WIDEST, Math.min(Move.WIDEST, wanted));
        Lane[] lanes = lanes(die, seat.start(start), direction);
        double before = taste.of(position.match().dice().get(die));
        Plan best = null;
        for (double pitch : pitches) {
            double level = position.table().rules().speed() * StrictMath.cos(StrictMath.toRadians(pitch));
            double rising = position.table().rules().speed() * StrictMath.sin(StrictMath.toRadians(pitch));
            for (double power : powers) {
                double gain = -before;
                for (int i = 0; i < SLIPS.length; i++) {
                    gain += lanes[i].thrown(level * power * SLIPS[i][1], rising * power) / SLIPS.length;
                }
                best = best == null || gain > best.gain()
                        ? new Plan(Move.cast(die, start, direction, power, pitch), gain)
                        : best;
            }
        }
        return requireNonNull(best);
    }

    private Lane[] lanes(int die, Circle from, double direction) {
        return Arrays.stream(SLIPS)
                .map(slip -> new Lane(taste, die, from, seat.facing() + direction + slip[0]))
                .toArray(Lane[]::new);
    }

    private Plan nudge(int place) {
        Die die = position.match().dice().get(place);
        Circle from = new Circle(requireNonNull(die.pose()).x(), die.pose().y(), 0);
        List<Plan> plans = new ArrayList<>();
        for (Circle target : targets()) {
            Lane[] lanes = lanes(place, from, bearing(from, target));
            for (double power : NUDGES) {
                double gain = -taste.of(die);
                for (int i = 0; i < SLIPS.length; i++) {
                    // The hardest of the three is taken to tumble.
                    gain += lanes[i].slid(
                                    0,
                                    power * position.table().rules().nudgeSpeed() * SLIPS[i][1],
                                    SLIPS[i][1] > 1 ? 0 : die.pips())
                            / SLIPS.length;
                }
                plans.add(new Plan(Move.nudge(place, bearing(from, target), power), gain));
            }
        }
        return Collections.max(plans, BY_GAIN);
    }

    private Plan card(Move move) {
        if (move.kind() == Move.Kind.SEAL) {
            return new Plan(move, taste.threatTo(position.match().dice().get(move.die())));
        }
        double after = IntStream.rangeClosed(1, 6)
                .mapToDouble(face -> taste.of(position.played(move, face)))
                .average()
                .orElseThrow();
        return new Plan(move, after - taste.of(position.match()));
    }

    /** A spill in the zone is worth what it takes from the throws of those who move later, less what it takes from one's own. */
    private List<Plan> pours() {
        Circle zone = position.zone(position.round() + 1).orElse(taste.zone());
        int next = position.seatOf(position.match().moves() + 1);
        double exposed = taste.style.harm() * taste.movesLeft(false) - taste.movesLeft(true);
        double dry = bestThrow(position, next, zone);
        return Stream.of(
                        Move.pour(zone.x(), zone.y()),
                        Move.pour(zone.x() - zone.radius() / 2, zone.y()),
                        Move.pour(zone.x() + zone.radius() / 2, zone.y()))
                .filter(move -> position.objection(move) == null)
                .map(move -> new Plan(
                        move,
                        taste.style.guard()
                                * (taste.movesLeft(false) > 0 ? 1 + exposed : 0)
                                * (dry - bestThrow(position.with(position.played(move, 0)), next, zone))))
                .toList();
    }

    private double bestThrow(Position on, int by, Circle zone) {
        return new Planner(new Taste(on, taste.style, by))
                .sampled(by * on.table().rules().dice(), List.of(zone))
                .gain();
    }
}
