package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.core.Wayfare;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A result that can be shown, and held against what its author expects. */
public interface Figures {
    /** Each number that an expectation can name, such as {@code day.p50}. In an id, _ stands for any other sign.
     * One that no game gave is NaN, of which no comparison holds. */
    Map<String, Double> figures();

    /** All of it, for people and spreadsheets. */
    List<Table> tables();

    /**
     * Tries a condition on the {@link #figures}. If it does not hold, it says so, with the figures that it names.
     *
     * @throws IllegalArgumentException if it is no condition, or names no figure
     */
    default Optional<String> failure(String expectation) {
        Map<String, Double> figures = figures();
        if (Wayfare.holds(expectation, figures)) {
            return Optional.empty();
        }
        return Optional.of("expected " + expectation
                + Arrays.stream(expectation.split("[^\\p{L}\\p{N}_.]+", -1))
                        .filter(figures::containsKey)
                        .distinct()
                        .map(name -> name + " is " + Table.plain(requireNonNull(figures.get(name))))
                        .collect(Collectors.joining(" and ", ", but ", ""))
                        .replaceFirst("^, but $", ""));
    }

    /** Throws an AssertionError if there is a {@link #failure}. */
    default void expect(String expectation) {
        failure(expectation).ifPresent(failure -> {
            throw new AssertionError(failure);
        });
    }
}
