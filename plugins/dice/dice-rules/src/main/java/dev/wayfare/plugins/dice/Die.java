package dev.wayfare.plugins.dice;

import org.jspecify.annotations.Nullable;

/**
 * One die.
 *
 * @param seat its owner's place among the seats
 * @param pose null while it is in the hand, or off the table
 */
public record Die(int seat, @Nullable Pose pose, boolean sealed) {
    /** The face that counts, or 0 if it is not on the table. */
    public int pips() {
        return pose == null ? 0 : pose.pips();
    }

    /** Whether its centre is within a zone, or on the edge of that. */
    public boolean isIn(Circle zone) {
        return pose != null && zone.holds(pose.x(), pose.y());
    }

    /** This die somewhere else. */
    public Die at(@Nullable Pose other) {
        return new Die(seat, other, sealed);
    }

    /** This die with another face on top. */
    public Die showing(int pips) {
        return at(pose == null ? null : pose.showing(pips));
    }
}
