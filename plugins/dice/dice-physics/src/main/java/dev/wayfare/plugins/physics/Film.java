package dev.wayfare.plugins.physics;

import java.util.List;
import org.ode4j.math.DQuaternionC;
import org.ode4j.math.DVector3C;

/**
 * A throw, for the view.
 *
 * @param rate frames a second
 * @param settled false if time ran out, and the dice were stopped where they were
 */
record Film(int rate, List<Track> tracks, List<Knock> knocks, boolean settled) {
    /** A die's poses from the frame in which it first moved: x, y, z, then w, x, y, z of the quaternion, for each. */
    record Track(int die, int from, List<Double> poses) {
        void add(DVector3C at, double scale, DQuaternionC turn) {
            for (int i = 0; i < 3; i++) {
                poses.add(Math.rint(at.get(i) * scale * 10) / 10);
            }
            for (int i = 0; i < 4; i++) {
                poses.add(Math.rint(turn.get(i) * 1000) / 1000);
            }
        }
    }

    /** A die striking the {@code felt}, a {@code board} or a {@code die}, at a speed in units a second. */
    record Knock(int frame, int die, String on, double speed) {}
}
