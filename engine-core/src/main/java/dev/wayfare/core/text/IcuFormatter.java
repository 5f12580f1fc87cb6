package dev.wayfare.core.text;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import wayfare.icu.text.MessageFormat;

/** Formats with ICU, whose locale data is loaded only when the first message needs it. */
public final class IcuFormatter implements MessageFormatter {
    @Override
    public Function<Map<String, Object>, String> prepare(String pattern, Locale locale) {
        MessageFormat format = new MessageFormat(pattern, locale);
        return arguments -> {
            try {
                return format.format(arguments);
            } catch (AssertionError e) {
                // ICU's answer to a currency's full name in a locale that has a pattern for that currency, such as
                // en-150.
                throw new IllegalArgumentException("this language cannot have that format", e);
            }
        };
    }
}
