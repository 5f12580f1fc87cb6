package dev.wayfare.core.json;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** An error that points at its place, found while loading or in play. */
public final class Mistake extends RuntimeException {
    private final transient Spot spot;
    private final transient Cause cause;

    /** The names that might have been meant. Searching them is slow, so it waits until someone asks. */
    private final transient Supplier<Collection<String>> known;

    Mistake(Spot spot, String message, Cause cause, Supplier<Collection<String>> known) {
        super(message, null, false, false);
        this.spot = spot;
        this.cause = cause;
        this.known = known;
    }

    /** No {@code what} has that name. */
    public static Mistake unknown(Spot spot, Cause.Kind kind, String what, String name, Collection<String> known) {
        return unknown(spot, kind, what, name, () -> known);
    }

    /** No {@code what} has that name. */
    public static Mistake unknown(
            Spot spot, Cause.Kind kind, String what, String name, Supplier<Collection<String>> known) {
        return new Mistake(
                spot, "no " + what + " is named " + Spelling.quote(name) + ".", new Cause(kind, name, null), known);
    }

    /** No field has that name. In a sheet, a column that is like no field may well hold notes. */
    public static Mistake unknownField(Spot spot, String name, Collection<String> known) {
        Mistake unknown = unknown(spot, Cause.Kind.INVALID, "field", name, known);
        return spot.isCell() && !unknown.isMisspelling()
                ? new Mistake(
                        spot,
                        unknown.getMessage() + " For a column of notes, start its name with #.",
                        unknown.cause,
                        unknown.known)
                : unknown;
    }

    /** This mistake, as the lack of something that may have been meant as one of the {@code others}. */
    public Mistake lacking(Cause.Kind kind, String missing, Collection<String> others) {
        return with(new Cause(kind, missing, null), () -> others);
    }

    /** This mistake, as the lack of something in the entry of that {@code kind/id}. */
    public Mistake within(String entry) {
        return with(new Cause(cause.kind(), cause.name(), entry), known);
    }

    /** This mistake, with no search for what was meant. */
    public Mistake brief() {
        return with(cause, List::of);
    }

    private Mistake with(Cause other, Supplier<Collection<String>> meant) {
        return new Mistake(spot, requireNonNull(getMessage()), other, meant);
    }

    public Spot spot() {
        return spot;
    }

    public Cause cause() {
        return cause;
    }

    public boolean is(Cause.Kind kind) {
        return cause.kind() == kind;
    }

    /** Whether the name that was not found is within a slip or two of one that exists. */
    public boolean isMisspelling() {
        return Spelling.nearest(cause.name(), others()).isPresent();
    }

    public String message() {
        return getMessage() + Spelling.suggest(cause.name(), others());
    }

    public Problem problem() {
        return spot.problem(Problem.Severity.ERROR, message());
    }

    private List<String> others() {
        return known.get().stream().filter(other -> !other.equals(cause.name())).toList();
    }
}
