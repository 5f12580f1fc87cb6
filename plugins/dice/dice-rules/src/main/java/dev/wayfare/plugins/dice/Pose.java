package dev.wayfare.plugins.dice;

/**
 * Where a die's centre is, and how it is turned, as a unit quaternion. Unturned, 1 is up, 2 east and 3 north, and
 * opposite faces add up to 7.
 */
public record Pose(double x, double y, double z, double qw, double qx, double qy, double qz) {
    private static final int[][] NORMALS = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}};

    /** The face that is most nearly up. That is what a cocked die counts as, too. */
    public int pips() {
        int top = 1;
        for (int pips = 2; pips <= 6; pips++) {
            top = uprightness(pips) > uprightness(top) ? pips : top;
        }
        return top;
    }

    /** The cosine of the angle between a face's normal and straight up. */
    public double uprightness(int pips) {
        int[] normal = NORMALS[pips - 1];
        return normal[0] * 2 * (qx * qz - qw * qy)
                + normal[1] * 2 * (qy * qz + qw * qx)
                + normal[2] * (1 - 2 * (qx * qx + qy * qy));
    }

    /** The same cube in the same place, with another face on top. */
    public Pose showing(int pips) {
        int[] a = NORMALS[pips - 1];
        int[] b = NORMALS[pips() - 1];
        if (pips + pips() == 7) {
            return turned(0, a[1], a[2], a[0]);
        }
        double half = Math.sqrt(0.5);
        return pips == pips()
                ? this
                : turned(
                        half,
                        half * (a[1] * b[2] - a[2] * b[1]),
                        half * (a[2] * b[0] - a[0] * b[2]),
                        half * (a[0] * b[1] - a[1] * b[0]));
    }

    private Pose turned(double w, double i, double j, double k) {
        return new Pose(
                x,
                y,
                z,
                qw * w - qx * i - qy * j - qz * k,
                qw * i + qx * w + qy * k - qz * j,
                qw * j - qx * k + qy * w + qz * i,
                qw * k + qx * j - qy * i + qz * w);
    }

    /** The distance between two centres, seen from above. */
    public double distanceTo(Pose other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }
}
