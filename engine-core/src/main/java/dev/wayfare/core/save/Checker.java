package dev.wayfare.core.save;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.core.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a world with a replay's checks, one step after another. */
public final class Checker {
    private static final int NAMED = 5;

    private final ReplayFile replay;
    private final Parts parts = new Parts();
    private final Map<String, String> recorded = new TreeMap<>();

    public Checker(ReplayFile replay) {
        this.replay = replay;
    }

    /** How the world differs after a step, if it does. Call it for every step in turn, from 0. */
    public Optional<String> difference(long step, World world) {
        if (step >= replay.checks().size()) {
            return Optional.empty();
        }
        Parts.apply(ReplayFile.changes(replay.checks().get((int) step), replay.parts()), recorded);
        parts.update(world);
        if (parts.marks().getOrDefault(Parts.TIMERS, "").startsWith(Parts.SUMMED)
                && !recorded.getOrDefault(Parts.TIMERS, "").startsWith(Parts.SUMMED)) {
            // A replay of 1.0.0 has the hash of its timers, however many they are.
            parts.marks()
                    .put(
                            Parts.TIMERS,
                            Parts.mark(
                                    requireNonNull(Data.of(Snapshot.of(world)).get(Parts.TIMERS))));
        }
        if (recorded.equals(parts.marks())) {
            return Optional.empty();
        }
        List<String> differing = Stream.concat(recorded.keySet().stream(), parts.marks().keySet().stream())
                .distinct()
                .filter(part ->
                        !Objects.equals(recorded.get(part), parts.marks().get(part)))
                .sorted(Comparator.comparing((String part) -> !part.startsWith("stats."))
                        .thenComparing(part -> part))
                .map(this::describe)
                .toList();
        String more = differing.size() > NAMED ? "; and " + (differing.size() - NAMED) + " more" : "";
        return Optional.of(differing.stream().limit(NAMED).collect(Collectors.joining("; ")) + more);
    }

    private String describe(String part) {
        String was = recorded.get(part);
        String is = parts.marks().get(part);
        if (was == null || is == null) {
            return part + (was == null ? " is not in the recording" : " is only in the recording");
        }
        return was.matches("[#~].*") || is.matches("[#~].*")
                ? part + " differs"
                : part + " is " + is + ", but was " + was;
    }
}
