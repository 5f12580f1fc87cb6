package dev.wayfare.api;

import java.util.List;
import java.util.stream.Collectors;

/** A setting cannot load, or a file cannot be read or written. Its message is fit to show to a user. */
public final class ProblemException extends RuntimeException {
    private final transient List<Problem> problems;

    /** Reports several problems at once. */
    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** Reports one problem. */
    public ProblemException(Problem problem) {
        this(List.of(problem));
    }

    /** Everything that was found, with at least one error. */
    public List<Problem> problems() {
        return problems;
    }
}
