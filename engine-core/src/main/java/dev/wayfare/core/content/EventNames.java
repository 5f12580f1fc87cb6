package dev.wayfare.core.content;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.internal.RecordShape;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The events that something emits, with what each carries, and those that content listens to. */
final class EventNames {
    private final Map<String, Class<? extends Record>> payloads = new HashMap<>();
    private final List<Map.Entry<String, Spot>> heard = new ArrayList<>();

    EventNames() {
        Stream.of(EventKey.START, EventKey.TICK, EventKey.INPUT, EventKey.DIALOG_CLOSED, EventKey.CLOCK, EventKey.END)
                .forEach(this::declare);
    }

    void declare(EventKey<?> event) {
        payloads.putIfAbsent(event.id(), event.payload());
    }

    /** Notes that content emits an event, or throws a {@link Mistake} if it could not fill that in. */
    void emitted(String event, Spot use) {
        Class<? extends Record> payload = payloads.putIfAbsent(event, EventKey.Nothing.class);
        if (payload != null && !RecordShape.of(payload).parts().isEmpty()) {
            throw use.mistake("the event " + Spelling.quote(event)
                    + " carries fields that only its plugin can fill. Emit an event of your own");
        }
    }

    void heard(String event, Spot use) {
        heard.add(Map.entry(event, use));
    }

    Scope withPayload(Scope scope, String event) {
        Class<? extends Record> payload = payloads.get(event);
        return payload == null ? scope : scope.with("event.", payload);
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
}
