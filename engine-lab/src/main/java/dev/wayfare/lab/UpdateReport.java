package dev.wayfare.lab;

import dev.wayfare.api.Problem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What an {@link UpdateCheck} found, and how far it looked. */
public final class UpdateReport {
    private static final int FEW_STEPS = 3;

    private final List<Breakage> breakages;
    private final long games;
    private final long ended;
    private final long saves;
    private final List<String> pages;
    private final List<String> unreached;
    private final List<String> timers;
    private final long steps;

    /** Those of the unreached pages that today's version lacks, and that could not be staged either. */
    private final List<String> unchecked;

    UpdateReport(List<Breakage> breakages, Evidence all, List<String> unreached, List<String> unchecked) {
        this.breakages = breakages;
        this.unreached = unreached;
        this.unchecked = unchecked;
        games = all.games;
        ended = all.ended;
        steps = all.steps;
        saves = all.saves;
        pages = List.copyOf(all.pages);
        timers = List.copyOf(all.timers);
    }

    /** Each once, the errors first. */
    public List<Breakage> breakages() {
        return breakages;
    }

    /** How many games of the older version were played. */
    public long games() {
        return games;
    }

    /** How many of those reached an ending. */
    public long ended() {
        return ended;
    }

    /** How many saves were opened. */
    public long saves() {
        return saves;
    }

    /** The pages that were open in some save. */
    public List<String> pages() {
        return pages;
    }

    /** The pages with choices that were open in none. */
    public List<String> unreached() {
        return unreached;
    }

    /** The events that were scheduled in some save. */
    public List<String> timers() {
        return timers;
    }

    /** The breakages' problems, and then a warning if the games reached too little for the lack of an error to mean much. */
    public List<Problem> problems() {
        Stream<Problem> doubt = tooLittle().stream()
                .map(little -> Problem.warning(
                        null,
                        null,
                        "the check could not reach enough: " + little + ". Try more runs, more steps or another bot"));
        return Stream.concat(breakages.stream().map(Breakage::problem), doubt).toList();
    }

    private Optional<String> tooLittle() {
        if (steps < FEW_STEPS * games && ended < games) {
            return Optional.of("the games stopped after " + steps + " steps in all");
        } else if (unreached.size() > pages.size()) {
            return Optional.of(unreached.size() + " of " + (unreached.size() + pages.size())
                    + " pages were open in no save, such as \"" + unreached.get(0) + '"');
        } else if (!unchecked.isEmpty()) {
            return Optional.of("no save had these pages open, which are gone: " + String.join(", ", unchecked));
        }
        return Optional.empty();
    }
}
