package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.Text;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.world.Place;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kind {@code inputs}: the events that a host may send, and what each must carry. */
final class HostEvents {
    static final String KIND = "inputs";

    record Entry(Condition when, Map<String, Part> carries) {}

    record Part(
            @Field(fallback = "\"number\"") Holds type,
            @Nullable Double min,
            @Nullable Double max) {
        boolean fits(@Nullable Object value) {
            return switch (type) {
                case NUMBER ->
                    value instanceof Double number
                            && number >= requireNonNullElse(min, number)
                            && number <= requireNonNullElse(max, number);
                case FLAG -> value instanceof Boolean;
                case WORD ->
                    value instanceof String word && word.codePointCount(0, word.length()) <= StatSlot.LONGEST_WORD;
            };
        }
    }

    enum Holds {
        NUMBER,
        FLAG,
        WORD;

        Type type() {
            return this == NUMBER ? Type.NUMBER : this == FLAG ? Type.FLAG : Type.ID;
        }
    }

    private HostEvents() {}

    /** Call it once the plugins have declared their events, since a host may not send those. */
    static void declare(Binder binder, EventNames events, Findings findings, Rulebook rules) {
        binder.kind(KIND, Entry.class).forEach((id, entry) -> {
            Map<String, Type> fields = new HashMap<>();
            entry.carries().forEach((name, part) -> fields.put(name, part.type().type()));
            if (events.declare(id, fields)) {
                rules.hostEvents.put(id, (world, payload) -> objection(entry, world, payload));
            } else {
                Place place = requireNonNull(rules.places.get(entry));
                findings.add(
                        place.entry(),
                        place.spot()
                                .mistake("the engine or a plugin has an event of this name. Give the host's another"));
            }
        });
    }

    private static Optional<Text> objection(Entry entry, World world, Data payload) {
        return Stream.concat(entry.carries().keySet().stream(), payload.names().stream())
                .filter(name -> !entry.carries().containsKey(name)
                        || !entry.carries().get(name).fits(payload.get(name)))
                .findFirst()
                .map(name -> Text.of("engine.refused.field", "name", name))
                .or(() -> entry.when().holds(world) ? Optional.empty() : Optional.of(Text.of("engine.locked")));
    }
}
