package dev.wayfare.core.content;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Everything found wrong in one attempt to load a set of mods. */
public final class Findings {
    /** An error, and the {@code kind/id} of the entry that it is in, if it is in one. */
    public record Finding(@Nullable String entry, Mistake mistake) {
        public String mod() {
            return mistake.spot().mod();
        }

        /** Whether another attempt's error is the same objection to the same entry, whichever patch each points at. */
        public boolean repeats(Finding other) {
            return Objects.equals(entry, other.entry)
                    && mistake.cause().equals(other.mistake.cause())
                    && Objects.equals(mistake.getMessage(), other.mistake.getMessage());
        }
    }

    public final List<Finding> errors = new ArrayList<>();
    public final Set<Problem> warnings = new LinkedHashSet<>();

    private final Dormancy dormancy;

    Findings(Dormancy dormancy) {
        this.dormancy = dormancy;
    }

    /** Warns that what a spot names or expects is not there, unless a plugin that does not play may have had it. */
    void missing(Spot spot, Supplier<String> message) {
        if (!dormancy.excuses(spot)) {
            warnings.add(spot.warning(message.get()));
        }
    }

    void add(@Nullable String entry, Mistake mistake) {
        errors.add(new Finding(entry, mistake));
    }

    /** Forgets the errors of those entries that lack one of these things, and returns which entries they were. */
    Set<String> excuse(Set<String> entries, Set<Cause.Kind> lacks) {
        Set<String> excused = new HashSet<>();
        for (Finding error : errors) {
            if (error.entry() != null
                    && entries.contains(error.entry())
                    && lacks.contains(error.mistake().cause().kind())) {
                excused.add(error.entry());
            }
        }
        errors.removeIf(error -> excused.contains(error.entry()));
        return excused;
    }

    /** Runs a check, and notes its mistake instead of stopping at it. */
    void attempt(@Nullable String entry, Runnable check) {
        try {
            check.run();
        } catch (Mistake mistake) {
            add(entry, mistake);
        }
    }
}
