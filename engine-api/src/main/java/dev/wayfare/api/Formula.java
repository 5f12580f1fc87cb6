package dev.wayfare.api;

/**
 * A number that content computes, as a field of a content record. A result that is not finite is a fault, or between steps a {@link ProblemException}. It is
 * compiled at load, where a mistake rejects the mod, and is never saved. Its {@code toString} is how it is written.
 */
public interface Formula {
    /** The result, where {@code given} holds the names that its {@link Field} promised. */
    double number(WorldView view, Data given);

    /** The result of a formula that reads only the world. */
    default double number(WorldView view) {
        return number(view, Data.EMPTY);
    }

    /** The same result, itemised if the formula is the name of a value. */
    Breakdown explain(WorldView view, Data given);

    /** This formula with its names already supplied, as a {@link Pool} needs it. */
    default Formula given(Data names) {
        Formula open = this;
        return new Formula() {
            @Override
            public double number(WorldView view, Data unused) {
                return open.number(view, names);
            }

            @Override
            public Breakdown explain(WorldView view, Data unused) {
                return open.explain(view, names);
            }
        };
    }
}
