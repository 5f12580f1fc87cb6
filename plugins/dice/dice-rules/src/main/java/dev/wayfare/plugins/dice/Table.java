package dev.wayfare.plugins.dice;

import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Stat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What never changes in a match. All of it is content. */
public record Table(Rules rules, List<Seat> seats, List<Round> rounds, List<Board> boards, List<Circle> tears) {
    /**
     * The plugin's entry in {@code rules.json}. Lengths are in the table's units, and times in seconds.
     *
     * @param die the length of a die's edge
     * @param dice how many each player has
     * @param speed that of a throw at full power
     * @param lift how high above the felt a throw starts
     * @param reach how far apart two dice may be for a swap
     * @param hand the moves that each player can make once a match
     */
    public record Rules(
            @Field(fallback = "1000") double width,
            @Field(fallback = "680") double depth,
            @Field(fallback = "36") double die,
            @Field(fallback = "2") int dice,
            @Field(fallback = "1600") double gravity,
            @Field(fallback = "1300") double speed,
            @Field(fallback = "480") double nudgeSpeed,
            @Field(fallback = "34") double lift,
            @Field(fallback = "0.45") double feltFriction,
            @Field(fallback = "0.06") double spillFriction,
            @Field(fallback = "1.15") double tearFriction,
            @Field(fallback = "60") double spillRadius,
            @Field(fallback = "220") double reach,

            @Field(fallback = "[\"flip\", \"swap\", \"reshape\", \"seal\", \"pour\"]")
            List<Move.Kind> hand,

            @Field(fallback = "\"2 * pips\"", given = Pips.class)
            Formula points) {
        public Rules {
            if (die <= 0
                    || gravity <= 0
                    || dice < 1
                    || dice > 6
                    || Math.min(width, depth) < die
                    || Math.max(width, depth) > 200 * die) {
                throw new IllegalArgumentException(
                        "a player has 1 to 6 \"dice\", \"gravity\" is above 0, and a side of the table is 1 to 200 times \"die\"");
            }
            if (speed > 60 * die || nudgeSpeed > 60 * die) {
                throw new IllegalArgumentException("a speed above 60 times \"die\" would take a die through a board");
            }
        }
    }

    record Pips(int pips) {}

    /**
     * An entry of {@code seats.json}. Its edge is {@code length} long, with its middle at x and y.
     *
     * @param facing the direction into the table, in degrees from the east towards the north
     * @param opponent who sits here until a person does
     * @param score the stat that holds its total
     */
    public record Seat(
            String id,
            Phrase name,
            String colour,
            double x,
            double y,
            double facing,
            double length,
            Stat score,
            @Field(refers = "opponents") @Nullable String opponent) {
        public Seat {
            if (!colour.matches("#\\p{XDigit}{6}")) {
                throw new IllegalArgumentException("write the colour like \"#3f7fd9\"");
            }
        }

        /** Where a throw starts, from 0 at the player's left to 1 at their right. */
        public Circle start(double along) {
            double angle = StrictMath.toRadians(facing);
            double right = (along - 0.5) * length;
            return new Circle(x + right * StrictMath.sin(angle), y - right * StrictMath.cos(angle), 0);
        }
    }

    /** An entry of {@code rounds.json}: the pips that count, and the zones that one is drawn from. */
    public record Round(List<Integer> pips, List<Circle> zones) {
        public Round {
            if (zones.isEmpty()) {
                throw new IllegalArgumentException("a round needs at least one of \"zones\"");
            }
        }
    }

    /** An entry of {@code boards.json}: a box that stands on the table, by its middle. */
    public record Board(double x, double y, double width, double depth, double height) {
        public Board {
            if (width <= 0 || depth <= 0 || height <= 0) {
                throw new IllegalArgumentException("a board's \"width\", \"depth\" and \"height\" are above 0");
            }
        }

        /** Whether a point is no further from it than that. */
        public boolean isWithin(double distance, double atX, double atY) {
            double dx = Math.max(0, Math.abs(atX - x) - width / 2);
            double dy = Math.max(0, Math.abs(atY - y) - depth / 2);
            return dx * dx + dy * dy <= distance * distance;
        }
    }

    /** Whether a point is over the table. */
    public boolean holds(double x, double y) {
        return Math.abs(x) <= rules.width() / 2 && Math.abs(y) <= rules.depth() / 2;
    }

    /** The friction at a point. */
    public double friction(List<Circle> spills, double x, double y) {
        for (Circle tear : tears) {
            if (tear.holds(x, y)) {
                return rules.tearFriction();
            }
        }
        for (Circle spill : spills) {
            if (spill.holds(x, y)) {
                return rules.spillFriction();
            }
        }
        return rules.feltFriction();
    }
}
