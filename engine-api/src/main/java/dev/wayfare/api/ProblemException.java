package dev.wayfare.api;

import java.util.List;
import java.util.stream.Collectors;

/** A setting cannot load, or a file cannot be read or written. Its message is fit to show to a user. */
public final class ProblemException extends RuntimeException {
    private final transient List<Problem> problems;
    private final transient Text text;

    /** Reports several problems at once. */
    public ProblemException(List<Problem> problems) {
        this(problems, Text.verbatim(problems.stream().map(Problem::toString).collect(Collectors.joining("\n"))));
    }

    /** Reports one problem that a player may meet, with words for them. */
    public ProblemException(Problem problem, Text text) {
        this(List.of(problem), text);
    }

    private ProblemException(List<Problem> problems, Text text) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
        this.text = text;
    }

    /** Reports one problem. */
    public ProblemException(Problem problem) {
        this(List.of(problem));
    }

    /** Everything that was found, with at least one error. */
    public List<Problem> problems() {
        return problems;
    }

    /** What to tell a player. Trouble with a save is in their language, and a mistake in a mod is in English. */
    public Text text() {
        return text;
    }
}
