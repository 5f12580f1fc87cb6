package dev.wayfare.core.json;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Problem;
import java.util.Collection;

/** An error that points at its place, found while loading or in play. */
public final class Mistake extends RuntimeException {
    /** What was looked for and not found. A mod that is absent might have supplied it. */
    public enum Lack {
        NOTHING,
        /** A stat or a value. */
        STAT,
        /** A function, verb, page, entry or scope. */
        OTHER,
        /** A value that has a mistake of its own, which is the one to report. */
        WORKING_VALUE
    }

    private final transient Spot spot;
    private final Lack lack;
    private final String name;

    Mistake(Spot spot, String message, Lack lack, String name) {
        super(message, null, false, false);
        this.spot = spot;
        this.lack = lack;
        this.name = name;
    }

    /** No {@code what} has that name. */
    public static Mistake unknown(Spot spot, Lack lack, String what, String name, Collection<String> known) {
        String message = "no " + what + " is named " + Spelling.quote(name) + "." + Spelling.suggest(name, known);
        return new Mistake(spot, message, lack, name);
    }

    /** This mistake, as the lack of something. */
    public Mistake lacking(Lack what, String missing) {
        return new Mistake(spot, message(), what, missing);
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

    public String message() {
        return requireNonNull(getMessage());
    }

    public Problem problem() {
        return spot.problem(Problem.Severity.ERROR, message());
    }
}
