package dev.wayfare.plugins.opponents;

import dev.wayfare.plugins.dice.Circle;
import dev.wayfare.plugins.dice.Die;
import dev.wayfare.plugins.dice.Match;
import dev.wayfare.plugins.dice.Table;
import org.jspecify.annotations.Nullable;

/** The cheap model of a throw: a point that flies and then slides along one straight line, which is surveyed once. */
final class Lane {
    /** How much of the fall's speed the felt takes from the way forward, in frictions, over all the bounces. */
    private static final double BOUNCES = 1.25;

    /** The shares of its speed that a die hands to one that it hits, and keeps. */
    private static final double HANDED = 0.6;

    private static final double KEPT = 0.35;

    private final Taste taste;
    private final Table.Rules rules;
    private final double x;
    private final double y;
    private final double east;
    private final double north;
    private final double cell;

    /** By cell, up to the table's edge: the friction, the height of what stands there, and which die that is. */
    private final double[] friction;

    private final double[] height;
    private final @Nullable Die[] dice;

    /** A line from a point, in degrees from the east, for the die at that place in the match. */
    Lane(Taste taste, int moved, Circle from, double heading) {
        this.taste = taste;
        Table table = taste.position.table();
        Match match = taste.position.match();
        rules = table.rules();
        x = from.x();
        y = from.y();
        east = StrictMath.cos(StrictMath.toRadians(heading));
        north = StrictMath.sin(StrictMath.toRadians(heading));
        cell = rules.die() / 2;
        int length = 0;
        while (table.holds(x + length * cell * east, y + length * cell * north)) {
            length++;
        }
        friction = new double[length];
        height = new double[length];
        dice = new Die[length];
        for (int i = 0; i < length; i++) {
            double atX = x + i * cell * east;
            double atY = y + i * cell * north;
            friction[i] = table.friction(match.spills(), atX, atY);
            Circle near = new Circle(atX, atY, rules.die());
            for (int other = 0; other < match.dice().size(); other++) {
                if (other != moved && match.dice().get(other).isIn(near)) {
                    dice[i] = match.dice().get(other);
                    height[i] = rules.die();
                }
            }
            for (Table.Board board : table.boards()) {
                if (board.isWithin(0.6 * rules.die(), atX, atY)) {
                    dice[i] = null;
                    height[i] = board.height();
                }
            }
        }
    }

    /** The worth of the thrown die where it stops, plus the change in that of a die that it hits. */
    double thrown(double level, double rising) {
        double gravity = rules.gravity();
        double drop = rules.lift() - 0.6 * rules.die();
        double falling = Math.sqrt(Math.max(0, rising * rising + 2 * gravity * drop));
        int landing = (int) (level * (rising + falling) / gravity / cell);
        for (int i = 1; i <= landing && i < height.length; i++) {
            double time = i * cell / level;
            if (height[i] > 0 && drop + rising * time - gravity * time * time / 2 < height[i]) {
                return struck(i, level, 0);
            }
        }
        return landing >= height.length
                ? taste.off(taste.seat)
                : slid(landing, Math.max(0, level - BOUNCES * friction[landing] * falling), 0);
    }

    /** The same for a die that slides from a cell, showing these pips. */
    double slid(int from, double speed, int pips) {
        double energy = speed * speed;
        int i = from;
        while (i < height.length && energy > 0) {
            energy -= 2 * friction[i++] * rules.gravity() * cell;
            if (i < height.length && height[i] > 0 && energy > 0) {
                return struck(i, Math.sqrt(energy), pips);
            }
        }
        return worth(i * cell, pips);
    }

    private double struck(int i, double speed, int pips) {
        Die die = dice[i];
        if (die == null || die.pose() == null) {
            return worth((i - 2) * cell, pips);
        }
        double braking = 2 * friction[i] * rules.gravity();
        double pushed = HANDED * speed * HANDED * speed / braking;
        return worth(i * cell + KEPT * speed * KEPT * speed / braking, pips)
                + taste.at(
                        die.seat(),
                        die.pips(),
                        die.pose().x() + pushed * east,
                        die.pose().y() + pushed * north)
                - taste.of(die);
    }

    private double worth(double distance, int pips) {
        return taste.at(taste.seat, pips, x + distance * east, y + distance * north);
    }
}
