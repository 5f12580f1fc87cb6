package dev.wayfare.plugins.actors;

import dev.wayfare.api.Data;
import dev.wayfare.api.Roster;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One actor, but for its clock. It is written only when something happens to it.
 *
 * @param attributes as they were last worked out
 * @param meters those that are not where they start
 * @param listeners its subscriptions, in the order made
 * @param granted the listeners that its gifts came with, spent or not
 */
public record Actor(
        String kind,
        int level,
        List<Held> held,
        Map<String, Double> attributes,
        Map<String, Double> meters,
        List<String> listeners,
        List<String> granted) {
    static final Actor BLANK = new Actor("", 1, List.of(), Map.of(), Map.of(), List.of(), List.of());
    static final Roster<Actor> ALL = new Roster<>("actors", BLANK);

    /** What formulas read as {@code actor.NAME}. */
    public record Facts(int id, String kind, int level) {}

    /** The scope of a formula about one actor. */
    public record Scope(Facts actor) {}

    /**
     * A {@link Gift} that it holds.
     *
     * @param since the actor's age when it came
     * @param until the age at which it ends, or 0 if it stays
     * @param by the actor that gave it, or 0
     */
    public record Held(String group, String id, int stacks, long since, long until, int by) {
        boolean is(String otherGroup, String otherId) {
            return group.equals(otherGroup) && id.equals(otherId);
        }

        Held sooner() {
            return new Held(group, id, stacks, since, until - 1, by);
        }
    }

    /** An attribute, or 0 if there is no such one. */
    public double get(String attribute) {
        return attributes.getOrDefault(attribute, 0.0);
    }

    /** Whether it holds a gift. */
    public boolean holds(String group, String id) {
        return find(group, id).isPresent();
    }

    /** What formulas read of it. */
    public Facts facts(int id) {
        return new Facts(id, kind, level);
    }

    /** What to pass to a formula that is given a {@link Scope}. */
    public Data given(int id) {
        return Data.EMPTY.with("actor", facts(id));
    }

    Optional<Held> find(String group, String id) {
        return held.stream().filter(each -> each.is(group, id)).findFirst();
    }

    Actor holding(int newLevel, List<Held> gifts, List<String> newGranted) {
        return new Actor(kind, newLevel, List.copyOf(gifts), attributes, meters, listeners, newGranted);
    }

    Actor measuring(Map<String, Double> newAttributes, Map<String, Double> newMeters) {
        return new Actor(kind, level, held, Map.copyOf(newAttributes), Map.copyOf(newMeters), listeners, granted);
    }

    Actor hearing(List<String> subscriptions) {
        return new Actor(kind, level, held, attributes, meters, List.copyOf(subscriptions), granted);
    }
}
