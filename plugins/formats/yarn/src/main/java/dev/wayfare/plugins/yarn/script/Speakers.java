package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tells the names that are an entry's from those that are only words. */
final class Speakers {
    /** Each name as the first mod to use it wrote it, so that a later mod does not undo its translations. */
    private final Map<String, Format.Item> named = new HashMap<>();

    /** By an entry's id or name in lower case, the formula for it. */
    private final Map<String, String> entries = new HashMap<>();

    /** Turns to the next mod. Where names clash, an entry with a portrait comes first, and then the first collection's. */
    void begin(Format.Reading reading) {
        entries.clear();
        for (boolean pictured : new boolean[] {true, false}) {
            reading.entries("collections")
                    .keySet()
                    .forEach(collection -> reading.entries(collection).forEach((id, entry) -> {
                        if (entry instanceof Map<?, ?> fields
                                && fields.get("name") instanceof String name
                                && fields.containsKey("portrait") == pictured) {
                            Stream.of(name, id)
                                    .forEach(each -> entries.putIfAbsent(
                                            each.toLowerCase(Locale.ROOT),
                                            collection + "[" + Formulas.literal(id) + "]"));
                        }
                    }));
        }
    }

    /** What a field of the type {@link Voice} holds for a name. {@code words} are the name as a text. */
    Format.Item of(At name, Predicate<String> holdsEntry, Supplier<Traced> words) {
        String text = name.text();
        String variable =
                text.matches("\\{\\s*\\$[^\\s.{}]+(\\.name)?\\s*}") ? text.replaceAll("[\\s{}$]|\\.name", "") : "";
        String entry = holdsEntry.test(variable) ? variable : entries.get(text.toLowerCase(Locale.ROOT));
        if (entry != null) {
            return new Format.Item(entry, name.place());
        }
        Traced written = words.get();
        Format.Item own = written.keyed("speaker:" + written, name);
        return text.contains("{") ? own : named.computeIfAbsent(text, unused -> own);
    }
}
