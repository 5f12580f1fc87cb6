package dev.wayfare.core.content;

import dev.wayfare.api.EventKey;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The events that something emits, with what each carries, and those that content listens to. */
final class EventNames {
    private static final String PREFIX = "event.";

    /** For each event, the names that its listeners have in scope. */
    private final Map<String, Map<String, Type>> payloads = new HashMap<>();

    private final List<Map.Entry<String, Spot>> heard = new ArrayList<>();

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
        Map<String, Type> names = new HashMap<>();
        fields.forEach((name, type) -> names.put(PREFIX + name, type));
        return payloads.putIfAbsent(event, names) == null;
    }

    /** Notes that content emits an event, or throws a {@link Mistake} if it could not fill that in. */
    void emitted(String event, Spot use) {
        if (!payloads.computeIfAbsent(event, unused -> Map.of()).isEmpty()) {
            throw use.mistake("the event " + Spelling.quote(event)
                    + " carries fields that only its plugin can fill. Emit an event of your own");
        }
    }

    void heard(String event, Spot use) {
        heard.add(Map.entry(event, use));
    }

    Scope withPayload(Scope scope, String event) {
        return scope.with(payloads.getOrDefault(event, Map.of()));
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

    Set<String> known() {
        return payloads.keySet();
    }

    Set<String> heardByContent() {
        return heard.stream().map(Map.Entry::getKey).collect(Collectors.toSet());
    }
}
