package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** How games finished: with which ending, given up, or in a fault. */
public final class Outcomes {
    /** How many faults are kept in full: those of the lowest seeds. */
    public static final int FAULTS_KEPT = 1000;

    /** The lowest seed that gave each ending. */
    final Map<String, Long> firstSeeds = new TreeMap<>();

    private final NavigableMap<String, Long> endings = new TreeMap<>();
    private final NavigableMap<Long, Problem> faults = new TreeMap<>();
    private long unfinished;
    private long faulted;

    Outcomes() {}

    void add(Game game) {
        if (game.fault().isPresent()) {
            faulted++;
            keep(game.seed(), game.fault().get());
        } else if (game.view().ending().isEmpty()) {
            unfinished++;
        } else if (endings.merge(game.view().ending().get(), 1L, Long::sum) == 1) {
            firstSeeds.put(game.view().ending().get(), game.seed());
        }
    }

    void addAll(Outcomes other) {
        unfinished += other.unfinished;
        faulted += other.faulted;
        other.endings.forEach((id, count) -> endings.merge(id, count, Long::sum));
        other.firstSeeds.forEach((id, seed) -> firstSeeds.merge(id, seed, Math::min));
        other.faults.forEach(this::keep);
    }

    void pass(Wire wire) {
        unfinished = wire.whole(unfinished);
        faulted = wire.whole(faulted);
        wire.wholes(endings);
        wire.wholes(firstSeeds);
        wire.eachWhole(faults.keySet(), seed -> faults.put(seed, wire.problem(faults.getOrDefault(seed, Wire.BLANK))));
    }

    private void keep(long seed, Problem fault) {
        faults.put(seed, fault);
        if (faults.size() > FAULTS_KEPT) {
            faults.pollLastEntry();
        }
    }

    /** How many games had each ending that any had. */
    public NavigableMap<String, Long> endings() {
        return Collections.unmodifiableNavigableMap(endings);
    }

    /** How many games the bot gave up. */
    public long unfinished() {
        return unfinished;
    }

    public long faulted() {
        return faulted;
    }

    /** The faults by seed, up to {@link #FAULTS_KEPT}. */
    public NavigableMap<Long, Problem> faults() {
        return Collections.unmodifiableNavigableMap(faults);
    }

    /** The endings that games had, and those in content that none had. */
    Set<String> possible(Engine engine) {
        Set<String> ids = new TreeSet<>(endings.keySet());
        ids.addAll(engine.inspector().endings());
        return ids;
    }
}
