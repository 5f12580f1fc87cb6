package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;
import java.util.Collection;
import java.util.Optional;

/** Finds what a writer meant. That is slow among many names, so a mod gets only so many hints. */
final class Hints {
    private static final int MOST = 200;

    private final Format.Reading reading;
    private int given;

    Hints(Format.Reading reading) {
        this.reading = reading;
    }

    Optional<String> nearest(String word, Collection<String> known) {
        return known.size() > MOST && given++ > MOST ? Optional.empty() : reading.nearest(word, known);
    }

    /** A sentence to append, or nothing. */
    String meant(String word, Collection<String> known) {
        return nearest(word, known)
                .map(meant -> " Did you mean \"" + meant + "\"?")
                .orElse("");
    }
}
