package dev.wayfare.plugins.brawl;

import dev.wayfare.api.Roster;

/**
 * Where an actor's feet are, and how it moves.
 *
 * @param facing 1 for right, -1 for left
 * @param pace the way that it is steered: 0 to stand, 1 to walk right, -2 to run left
 * @param reeling for how many more ticks a blow keeps it from acting
 */
public record Body(double x, double y, double vx, double vy, int facing, int pace, boolean grounded, int reeling) {
    static final Body BLANK = new Body(0, 0, 0, 0, 1, 0, false, 0);
    static final Roster<Body> ALL = new Roster<>("bodies", BLANK);

    /** An actor is in exactly one of these. */
    public enum State {
        STAND,
        WALK,
        RUN,
        JUMP,
        ATTACK,
        HURT;

        /** Whether it can steer, turn and jump. */
        boolean isFree() {
            return this != HURT && this != ATTACK;
        }
    }

    static Body at(double x, double y, int facing) {
        return new Body(x, y, 0, 0, facing, 0, y == 0, 0);
    }

    Body moving(double newVx, double newVy, int newReeling) {
        return new Body(x, y, newVx, newVy, facing, pace, grounded && newVy <= 0, newReeling);
    }

    Body steered(int newFacing, int newPace) {
        return new Body(x, y, vx, vy, newFacing, newPace, grounded, reeling);
    }
}
