package dev.wayfare.core.save;

import dev.wayfare.core.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares a world with a replay's checks, one step after another. */
public final class Checker {
    private static final int NAMED = 5;

    private final ReplayFile replay;
    private final Parts parts = new Parts();
    private final Map<String, String> recorded = new HashMap<>();

    /** The parts that either side has changed since they last agreed. */
    private Set<String> unsettled = new HashSet<>();

    public Checker(ReplayFile replay) {
        this.replay = replay;
    }

    /** How the world differs after a step, if it does. Call it for every step in turn, from 0. */
    public Optional<String> difference(long step, World world) {
        if (step >= replay.checks().size()) {
            return Optional.empty();
        }
        Map<String, String> changes = ReplayFile.changes(replay.checks().get((int) step), replay.parts());
        recorded.putAll(changes);
        unsettled.addAll(changes.keySet());
        parts.update(world).forEach(part -> unsettled.add(part.name));
        Parts.Part timers = parts.named(Parts.TIMERS);
        if (timers.mark.startsWith(Parts.SUMMED) && !was(Parts.TIMERS).startsWith(Parts.SUMMED)) {
            // A replay of 1.0.0 has the hash of its timers, however many they are.
            timers.mark = parts.mark(Follower.plain(Snapshot.timers(world)));
        }
        if (unsettled.stream().allMatch(this::agrees)) {
            // Clearing would cost as much as the most that it ever held.
            unsettled = new HashSet<>();
            return Optional.empty();
        }
        List<String> differing = unsettled.stream()
                .filter(part -> !agrees(part))
                .sorted(Comparator.comparing((String part) -> !part.startsWith("stats."))
                        .thenComparing(part -> part))
                .map(this::describe)
                .toList();
        String more = differing.size() > NAMED ? "; and " + (differing.size() - NAMED) + " more" : "";
        return Optional.of(differing.stream().limit(NAMED).collect(Collectors.joining("; ")) + more);
    }

    private String was(String part) {
        return recorded.getOrDefault(part, Parts.NONE);
    }

    private boolean agrees(String part) {
        return was(part).equals(parts.named(part).mark);
    }

    private String describe(String part) {
        String was = was(part);
        String is = parts.named(part).mark;
        if (was.equals(Parts.NONE) || is.equals(Parts.NONE)) {
            return part + (was.equals(Parts.NONE) ? " is not in the recording" : " is only in the recording");
        }
        return was.matches("[#~].*") || is.matches("[#~].*")
                ? part + " differs"
                : part + " is " + is + ", but was " + was;
    }
}
