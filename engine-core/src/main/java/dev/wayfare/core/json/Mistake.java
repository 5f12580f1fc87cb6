package dev.wayfare.core.json;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** An error that points at its place, found while loading or in play. */
public final class Mistake extends RuntimeException {
    /** What was looked for and not found. A mod that is absent might have supplied it. */
    public enum Lack {
        NOTHING,
        /** A stat or a value. */
        STAT,
        /** A function, verb, page, entry, kind or scope. */
        OTHER,
        /** A value that has a mistake of its own, which is the one to report. */
        WORKING_VALUE
    }

    private final transient Spot spot;
    private final Lack lack;
    private final String name;

    /** The names that might have been meant. Searching them is slow, so it waits until someone asks. */
    private final transient Supplier<Collection<String>> known;

    Mistake(Spot spot, String message, Lack lack, String name, Supplier<Collection<String>> known) {
        super(message, null, false, false);
        this.spot = spot;
        this.lack = lack;
        this.name = name;
        this.known = known;
    }

    /** No {@code what} has that name. */
    public static Mistake unknown(Spot spot, Lack lack, String what, String name, Collection<String> known) {
        return unknown(spot, lack, what, name, () -> known);
    }

    /** No {@code what} has that name. */
    public static Mistake unknown(Spot spot, Lack lack, String what, String name, Supplier<Collection<String>> known) {
        return new Mistake(spot, "no " + what + " is named " + Spelling.quote(name) + ".", lack, name, known);
    }

    /** This mistake, as the lack of something that may have been meant as one of the {@code others}. */
    public Mistake lacking(Lack what, String missing, Collection<String> others) {
        return new Mistake(spot, requireNonNull(getMessage()), what, missing, () -> others);
    }

    /** This mistake, with no search for what was meant. */
    public Mistake brief() {
        return lacking(lack, name, List.of());
    }

    public Spot spot() {
        return spot;
    }

    public Lack lack() {
        return lack;
    }

    /** The name that was not found, if one was not. */
    public String name() {
        return name;
    }

    /** Whether the name that was not found is within a slip or two of one that exists. */
    public boolean isMisspelling() {
        return Spelling.nearest(name, others()).isPresent();
    }

    public String message() {
        return getMessage() + Spelling.suggest(name, others());
    }

    public Problem problem() {
        return spot.problem(Problem.Severity.ERROR, message());
    }

    private List<String> others() {
        return known.get().stream().filter(other -> !other.equals(name)).toList();
    }
}
