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
        return format::format;
    }
}
