package dev.wayfare.browser.maths;

/** An angle as whole quarter turns, of which only the last two bits count, plus {@code head + tail} radians. */
record Angle(int quarters, double head, double tail) {
    Angle negated() {
        return new Angle(-quarters, -head, -tail);
    }
}
