package dev.wayfare.lab;

import dev.wayfare.api.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What one thread of an {@link UpdateCheck} has seen. The sum of several is the same however the seeds were shared. */
final class Evidence {
    private record Witness(Breakage breakage, double weight, Moment moment) {}

    private static final Comparator<Witness> CLEARER = Comparator.comparing(
                    (Witness witness) -> witness.breakage().problem().severity())
            .thenComparingDouble(witness -> -witness.weight())
            .thenComparing(Witness::moment, Moment.ORDER)
            .thenComparing(witness -> witness.breakage().problem().message());

    final Moments moments = new Moments();
    final Set<String> pages = new TreeSet<>();
    final Set<String> timers = new TreeSet<>();

    /** The faults of the older version's own games. */
    final Set<Problem> faults = new HashSet<>();

    long games;
    long ended;
    long steps;
    long decisions;
    long saves;

    private final Map<String, Witness> witnesses = new HashMap<>();

    /** Of the saves that show one breakage, it keeps the one with the greatest weight, and of equals the earliest. */
    void add(Breakage breakage, double weight, Moment moment) {
        witnesses.merge(
                breakage.kind() + " " + breakage.subject(), new Witness(breakage, weight, moment), Evidence::clearer);
    }

    private static Witness clearer(Witness a, Witness b) {
        return CLEARER.compare(a, b) <= 0 ? a : b;
    }

    void addAll(Evidence other) {
        moments.addAll(other.moments);
        pages.addAll(other.pages);
        timers.addAll(other.timers);
        faults.addAll(other.faults);
        games += other.games;
        ended += other.ended;
        steps += other.steps;
        decisions += other.decisions;
        saves += other.saves;
        other.witnesses.forEach((key, witness) -> witnesses.merge(key, witness, Evidence::clearer));
    }

    /** The errors, and then the warnings. An entry that is gone gets none if its page, timer or rename is reported. */
    List<Breakage> breakages() {
        List<Breakage> all = witnesses.values().stream()
                .map(Witness::breakage)
                .sorted(Comparator.comparing(
                                (Breakage breakage) -> breakage.problem().severity())
                        .thenComparing(Breakage::kind)
                        .thenComparing(Breakage::subject))
                .toList();
        Set<String> lostIds = all.stream()
                .filter(breakage -> breakage.kind() == Breakage.Kind.PAGE || breakage.kind() == Breakage.Kind.TIMER)
                .map(Evidence::idIn)
                .collect(Collectors.toSet());
        Set<String> mends = new HashSet<>();
        List<Breakage> once = new ArrayList<>();
        for (Breakage breakage : all) {
            boolean repeats =
                    (breakage.renames() != null && !mends.add(breakage.renames())) || lostIds.contains(idIn(breakage));
            if (!repeats || breakage.kind() != Breakage.Kind.ENTRY) {
                once.add(breakage);
            }
        }
        return once;
    }

    private static String idIn(Breakage breakage) {
        return RenameGuess.entryOf(breakage.subject()).split("/", 2)[1];
    }
}
