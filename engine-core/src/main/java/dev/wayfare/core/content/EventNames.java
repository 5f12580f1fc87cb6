package dev.wayfare.core.content;

import dev.wayfare.api.EventKey;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.formula.Verbs;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Rulebook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The events that something emits, with what each carries, and those that content listens to. */
final class EventNames {
    private static final String PREFIX = "event.";

    /** For each event, the names that its listeners have in scope. */
    private final Map<String, Map<String, Type>> payloads = new HashMap<>();

    private final List<Map.Entry<String, Spot>> heard = new ArrayList<>();
    private final List<Map.Entry<String, Spot>> insteadOfVerbs = new ArrayList<>();

    /** What the events that only content emits carry, as this attempt to load finds it. */
    private final Map<String, Map<String, Type>> found = new HashMap<>();

    /** The same as the last attempt found it, since a listener may be linked before any effect that emits its event. */
    private final Map<String, Map<String, Type>> expected = new HashMap<>();

    /** The same as the first listener was told it. */
    private final Map<String, Map<String, Type>> assumed = new HashMap<>();

    EventNames() {
        Stream.of(EventKey.START, EventKey.TICK, EventKey.INPUT, EventKey.DIALOG_CLOSED, EventKey.CLOCK, EventKey.END)
                .forEach(this::declare);
    }

    void declare(EventKey<?> event) {
        payloads.putIfAbsent(
                event.id(), Scope.EMPTY.with(PREFIX, event.payload()).own());
    }

    /** Declares an event by its fields, and says whether it is new. */
    boolean declare(String event, Map<String, Type> fields) {
        return payloads.putIfAbsent(event, prefixed(fields)) == null;
    }

    private static Map<String, Type> prefixed(Map<String, Type> fields) {
        Map<String, Type> names = new TreeMap<>();
        fields.forEach((name, type) -> names.put(PREFIX + name, type));
        return names;
    }

    /** Takes over what an earlier attempt has found. */
    void expect(EventNames earlier, Map<String, Entities> collections) {
        earlier.found.forEach((event, fields) -> {
            Map<String, Type> same = new TreeMap<>(fields);
            same.replaceAll((name, type) -> type.among(collections));
            expected.put(event, same);
        });
    }

    /** Whether every listener was told what its event carries. If not, another attempt will do better. */
    boolean isSettled() {
        return assumed.entrySet().stream()
                .allMatch(told -> told.getValue().equals(found.getOrDefault(told.getKey(), Map.of())));
    }

    /** Has an event that was scheduled wait, while it lacks a field or is about an entry that is not there. */
    void guard(Rulebook rules) {
        found.forEach((event, fields) -> {
            if (!fields.isEmpty()) {
                rules.entriesOfEvents.put(event, Type.collections(fields));
                rules.lacking.put(
                        event,
                        payload -> !fields.entrySet().stream()
                                .allMatch(field -> field.getValue()
                                        .admits(payload.get(field.getKey().substring(PREFIX.length())))));
            }
        });
    }

    /** Notes that content emits an event, or throws a {@link Mistake} if it could not fill that in. */
    void emitted(String event, Map<String, Type> fields, Spot use) {
        Map<String, Type> given = prefixed(fields);
        Map<String, Type> known = payloads.putIfAbsent(event, given);
        if (known == null) {
            found.put(event, given);
        } else if (!found.containsKey(event) && !(known.isEmpty() && given.isEmpty())) {
            throw use.mistake("the event " + Spelling.quote(event)
                    + " carries fields that only its plugin can fill. Emit an event of your own");
        } else if (!known.equals(given) && !known.containsValue(Type.UNKNOWN) && !given.containsValue(Type.UNKNOWN)) {
            throw use.mistake("every emit of " + Spelling.quote(event)
                    + " must pass the same names, and another passes "
                    + (known.isEmpty()
                            ? "none"
                            : known.entrySet().stream()
                                    .map(field ->
                                            field.getKey().substring(PREFIX.length()) + " (" + field.getValue() + ")")
                                    .collect(Collectors.joining(", "))));
        }
    }

    void heard(String event, Spot use) {
        heard.add(Map.entry(event, use));
    }

    Scope withPayload(Scope scope, String event) {
        if (payloads.containsKey(event) && !found.containsKey(event)) {
            return scope.with(payloads.get(event));
        }
        return scope.with(assumed.computeIfAbsent(
                event, unused -> found.getOrDefault(event, expected.getOrDefault(event, Map.of()))));
    }

    /** Warns of listeners that will never hear anything. */
    void checkHeard(Findings findings) {
        for (Map.Entry<String, Spot> listener : heard) {
            String event = listener.getKey();
            if (!payloads.containsKey(event)) {
                findings.missing(
                        listener.getValue(),
                        () -> "nothing emits the event " + Spelling.quote(event) + "."
                                + Spelling.suggest(event, payloads.keySet()));
            }
        }
    }

    void emittedInstead(String event, Spot use) {
        insteadOfVerbs.add(Map.entry(event, use));
    }

    /** Warns of the events that stand in for a verb, and do nothing either. */
    void checkEmitted(Outline outline, Findings findings) {
        Set<String> listened = new HashSet<>(outline.rulebook.topics.keySet());
        listened.removeIf(event -> !outline.rulebook.topic(event).isHeard());
        List<String> known = Stream.of(listened, outline.verbs.keySet(), Verbs.NAMES)
                .flatMap(Set::stream)
                .toList();
        for (Map.Entry<String, Spot> emitter : insteadOfVerbs) {
            String event = emitter.getKey();
            if (!listened.contains(event)) {
                findings.missing(
                        emitter.getValue(),
                        () -> "there is no such verb, and nobody hears the event " + Spelling.quote(event) + "."
                                + Spelling.nearest(event, known)
                                        .map(meant -> " Did you mean " + Spelling.quote(meant) + "?")
                                        .orElse(""));
            }
        }
    }

    Set<String> known() {
        return payloads.keySet();
    }

    Set<String> heardByContent() {
        return heard.stream().map(Map.Entry::getKey).collect(Collectors.toSet());
    }
}
