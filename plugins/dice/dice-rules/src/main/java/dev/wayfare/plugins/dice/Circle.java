package dev.wayfare.plugins.dice;

/** A disc on the table: a zone, a spill, or an entry of {@code tears.json}. */
public record Circle(double x, double y, double radius) {
    /** Whether a point is within it, or on its edge. */
    public boolean holds(double atX, double atY) {
        return (atX - x) * (atX - x) + (atY - y) * (atY - y) <= radius * radius;
    }
}
