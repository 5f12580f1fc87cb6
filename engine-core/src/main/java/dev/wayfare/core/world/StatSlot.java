package dev.wayfare.core.world;

import dev.wayfare.api.Stat;

/**
 * A declared stat, and its place in every world's array.
 *
 * @param owner the mod that first declared it
 */
public record StatSlot(
        String name,
        int index,
        String owner,
        boolean flag,
        boolean fraction,
        double start,
        double min,
        double max,
        boolean lasting)
        implements Stat {

    /** A number as this stat would hold it. Adding 0 turns -0.0 into 0.0, so that equal games hash alike. */
    public double fit(double number) {
        if (flag) {
            return number != 0 ? 1 : 0;
        }
        double rounded = fraction ? number + 0.0 : Math.floor(number + 0.5);
        return rounded < min ? min : rounded > max ? max : rounded;
    }

    /** A number of this stat as {@link Data} holds it. */
    public Object plain(double number) {
        return flag ? (Object) (number != 0) : (Object) number;
    }
}
