package dev.wayfare.plugins.dice;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Input;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * What a player does with their turn. What a kind does not use is 0.
 *
 * @param die its place among all the dice
 * @param other the enemy die of a swap
 * @param start along the thrower's edge, from 0 to 1
 * @param direction in degrees towards the left, from the way that the seat faces
 * @param x of a pour
 */
public record Move(
        Kind kind, int die, int other, double start, double direction, double power, double pitch, double x, double y) {
    /** The furthest that a throw may point to either side, in degrees. */
    public static final double WIDEST = 80;

    /** The steepest pitch, in degrees. */
    public static final double STEEPEST = 65;

    /** The least power. The most is 1. */
    public static final double WEAKEST = 0.1;

    /** The moves. Each is the action of its name in lower case. */
    public enum Kind {
        THROW,
        NUDGE,
        FLIP,
        SWAP,
        RESHAPE,
        SEAL,
        POUR;

        /** The action's id. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Whether it sets a die moving. The others are played from the hand. */
        public boolean rolls() {
            return this == THROW || this == NUDGE;
        }
    }

    /** A throw. */
    public static Move cast(int die, double start, double direction, double power, double pitch) {
        return new Move(Kind.THROW, die, 0, start, direction, power, pitch, 0, 0);
    }

    /** A nudge, in any direction. */
    public static Move nudge(int die, double direction, double power) {
        return new Move(Kind.NUDGE, die, 0, 0, direction, power, 0, 0, 0);
    }

    /** A card. Only a swap has another die. */
    public static Move card(Kind kind, int die, int other) {
        return new Move(kind, die, other, 0, 0, 0, 0, 0, 0);
    }

    /** A pour. */
    public static Move pour(double x, double y) {
        return new Move(Kind.POUR, 0, 0, 0, 0, 0, 0, x, y);
    }

    /** The input that makes this move. Dice are numbered from 1 there. */
    public Input.Act act(int player) {
        Data target = Data.EMPTY.with("die", target());
        Data pushed = target.with("direction", direction).with("power", power);
        return new Input.Act(
                kind.id(),
                switch (kind) {
                    case THROW -> pushed.with("start", start).with("pitch", pitch);
                    case NUDGE -> pushed;
                    case POUR -> Data.EMPTY.with("x", x).with("y", y);
                    default -> target;
                },
                player);
    }

    /** The id of its die, or for a swap of both, such as {@code 1-6}. */
    String target() {
        return (die + 1) + (kind == Kind.SWAP ? "-" + (other + 1) : "");
    }

    static Move of(Kind kind, Data arguments) {
        ToDoubleFunction<String> number = name -> arguments.get(name) instanceof Double given ? given : 0;
        String[] dice = (requireNonNullElse(arguments.get("die"), "1") + "-1").split("-", -1);
        return new Move(
                kind,
                Integer.parseInt(dice[0]) - 1,
                Integer.parseInt(dice[1]) - 1,
                number.applyAsDouble("start"),
                number.applyAsDouble("direction"),
                number.applyAsDouble("power"),
                number.applyAsDouble("pitch"),
                number.applyAsDouble("x"),
                number.applyAsDouble("y"));
    }
}
