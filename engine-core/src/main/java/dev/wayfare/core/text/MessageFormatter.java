package dev.wayfare.core.text;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Fills the placeholders of ICU messages. A platform that has locale data of its own can bring one. */
public interface MessageFormatter {
    /**
     * Prepares a message, which is then used by one thread at a time. Either step throws an IllegalArgumentException
     * for what it cannot format.
     */
    Function<Map<String, Object>, String> prepare(String pattern, Locale locale);
}
