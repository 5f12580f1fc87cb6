package dev.wayfare.lab;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How games did at one entry of {@code milestones.json}. */
public final class Milestone {
    /** Of the numbers that {@code by} takes, only so many of the lowest get a group. */
    private static final int GROUPS = 50;

    private final Distribution reached = new Distribution();
    private final NavigableMap<Double, Milestone> groups = new TreeMap<>();
    private long games;

    Milestone() {}

    /** Notes a game: its measure if it got there, and its {@code by} if there is one. */
    void add(long seed, @Nullable Double measure, @Nullable Double by) {
        games++;
        if (measure != null) {
            reached.add(measure, seed);
        }
        if (by != null) {
            group(by + 0.0).add(seed, measure, null);
            trim();
        }
    }

    void addAll(Milestone other) {
        games += other.games;
        reached.addAll(other.reached);
        other.groups.forEach((by, group) -> group(by).addAll(group));
        trim();
    }

    void pass(Wire wire) {
        games = wire.whole(games);
        reached.pass(wire);
        wire.eachNumber(groups.keySet(), by -> group(by).pass(wire));
    }

    private Milestone group(double by) {
        return groups.computeIfAbsent(by, unused -> new Milestone());
    }

    private void trim() {
        while (groups.size() > GROUPS) {
            groups.pollLastEntry();
        }
    }

    /** The share of the games that reached it. */
    public double share() {
        return (double) reached.count() / (double) games;
    }

    public long games() {
        return games;
    }

    /** Its {@code measure} in each game that reached it, when it first did. */
    public Distribution reached() {
        return reached;
    }

    /** The same for each number that its {@code by} took: on reaching it, or else at the game's end. */
    public NavigableMap<Double, Milestone> groups() {
        return Collections.unmodifiableNavigableMap(groups);
    }
}
