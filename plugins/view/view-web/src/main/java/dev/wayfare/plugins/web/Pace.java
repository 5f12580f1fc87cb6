package dev.wayfare.plugins.web;

/** Turns passing time into ticks. After a stall it does not hurry to catch up. */
final class Pace {
    private static final double SLOWEST = 0.25;
    private static final double FASTEST = 16;
    private static final double LONGEST_STALL = 0.25;

    boolean paused;
    double speed = 1;

    private double owed;
    private long last = System.nanoTime();

    void set(boolean pause, double times) {
        if (times < SLOWEST || times > FASTEST) {
            throw new IllegalArgumentException("no such speed");
        }
        paused = pause;
        speed = times;
    }

    /** The seconds since this was last asked. */
    double lap() {
        long before = last;
        last = System.nanoTime();
        return Math.min(LONGEST_STALL, (last - before) / 1e9);
    }

    /** Rounding to the nearest keeps a beat that is a little early from going without its tick. */
    long due(double seconds, double ticksPerSecond) {
        owed = paused || ticksPerSecond == 0 ? 0 : owed + seconds * ticksPerSecond * speed;
        long ticks = Math.round(owed);
        owed -= (double) ticks;
        return ticks;
    }
}
