package dev.wayfare.api;

import java.util.ArrayList;
import java.util.List;

/**
 * A number and where it comes from. Applying the lines in order to 0 gives the total; there may be no lines. It is
 * worked out when asked for, and never saved.
 */
public record Breakdown(double total, List<Line> lines) {
    /** What a line does to the running total. */
    public enum Operation {
        ADD,
        MULTIPLY,
        /** Replaces it with a limit that it had passed. */
        LIMIT
    }

    /** One term. */
    public record Line(Text label, Operation operation, double amount) {}

    public Breakdown {
        lines = List.copyOf(lines);
    }

    /** A number with no parts. */
    public static Breakdown of(double total) {
        return new Breakdown(total, List.of());
    }

    /** This number kept within limits, with a line for the limit if it bites. */
    public Breakdown clamp(double min, double max) {
        if (total >= min && total <= max) {
            return this;
        }
        double limit = Math.max(min, Math.min(max, total));
        List<Line> longer = new ArrayList<>(lines);
        longer.add(new Line(Text.of(total < min ? "engine.at-least" : "engine.at-most"), Operation.LIMIT, limit));
        return new Breakdown(limit, longer);
    }
}
