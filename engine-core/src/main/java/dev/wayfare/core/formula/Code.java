package dev.wayfare.core.formula;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A compiled formula, in each form that its type allows.
 *
 * @param constant its result, if that never changes
 * @param slot the index of the stat that it is, or -1
 * @param logic for a flag, what it is if it only compares stats with constants
 */
public record Code(
        Type type,
        Num number,
        Test test,
        Any any,
        @Nullable Object constant,
        int slot,
        @Nullable Logic logic) {
    public Code(Type type, Num number, Test test, Any any, @Nullable Object constant, int slot) {
        this(type, number, test, any, constant, slot, null);
    }

    /** Computes a number. */
    public interface Num {
        double of(World world, Data given);
    }

    /** Computes a flag. */
    public interface Test {
        boolean of(World world, Data given);
    }

    /** Computes a plain value. */
    public interface Any {
        Object of(World world, Data given);
    }

    public static Code ofNumber(Num number) {
        return new Code(Type.NUMBER, number, (w, g) -> number.of(w, g) != 0, number::of, null, -1);
    }

    public static Code ofFlag(Test test) {
        return ofFlag(test, null);
    }

    public static Code ofFlag(Test test, @Nullable Logic logic) {
        return new Code(Type.FLAG, (w, g) -> test.of(w, g) ? 1 : 0, test, test::of, null, -1, logic);
    }

    /** From a closure whose result is a plain value of that type. */
    public static Code of(Type type, Any any) {
        if (type == Type.NUMBER) {
            return ofNumber((w, g) -> (Double) any.of(w, g));
        }
        return type == Type.FLAG
                ? ofFlag((w, g) -> (Boolean) any.of(w, g))
                : new Code(type, (w, g) -> 0, (w, g) -> false, any, null, -1);
    }

    public static Code ofConstant(Object value) {
        return ofConstant(requireNonNull(Type.of(value.getClass())), value);
    }

    static Code ofConstant(Type type, Object value) {
        double number = value instanceof Double given ? given : value.equals(true) ? 1 : 0;
        boolean flag = number != 0;
        return new Code(type, (w, g) -> number, (w, g) -> flag, (w, g) -> value, value, -1);
    }

    public static Code ofStat(StatSlot stat, Type type) {
        int slot = stat.index();
        if (stat.wording != null) {
            return new Code(type, (w, g) -> 0, (w, g) -> false, (w, g) -> w.plain(stat), null, slot);
        }
        return new Code(
                type,
                (w, g) -> w.number(slot),
                (w, g) -> w.number(slot) != 0,
                (w, g) -> w.plain(stat),
                null,
                slot,
                type == Type.FLAG ? Logic.comparing(slot, "!=", 0) : null);
    }

    /** An id as an entry, or an entry as its id. */
    Code as(Type other) {
        return new Code(other, number, test, any, constant, slot);
    }

    /** This code, failing at a spot if its number is not finite. */
    public Code finite(Spot spot) {
        if (type != Type.NUMBER || constant != null || slot >= 0) {
            return this;
        }
        Num unchecked = number;
        return ofNumber((w, g) -> {
            double result = unchecked.of(w, g);
            if (!Double.isFinite(result)) {
                throw spot.mistake("the result of this is " + result + ", which is not a finite number");
            }
            return result;
        });
    }
}
