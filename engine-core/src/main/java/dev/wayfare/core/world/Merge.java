package dev.wayfare.core.world;

/** What a profile holds of a lasting stat that two games have both changed. */
public enum Merge {
    MAX,
    MIN,
    /** Each game adds what it has gained or spent. */
    SUM,
    /** The game that stores it last decides. */
    LATEST;

    /** {@code ours} has grown from {@code before}, and the profile now holds {@code theirs}. */
    public double of(double before, double ours, double theirs) {
        if (ours == before || theirs == before) {
            return ours == before ? theirs : ours;
        }
        return switch (this) {
            case MAX -> Math.max(ours, theirs);
            case MIN -> Math.min(ours, theirs);
            case SUM -> Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, theirs + (ours - before)));
            case LATEST -> ours;
        };
    }

    /** What two numbers may both have grown from, where nobody knows. */
    public double common(double ours, double theirs) {
        return this == LATEST ? ours : this == MIN ? Math.max(ours, theirs) : Math.min(ours, theirs);
    }
}
