package dev.wayfare.core.text;

import com.ibm.icu.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Formats with ICU, whose locale data is loaded only when the first message needs it. */
public final class IcuFormatter implements MessageFormatter {
    @Override
    public Function<Map<String, Object>, String> prepare(String pattern, Locale locale) {
        MessageFormat format = new MessageFormat(pattern, locale);
        return format::format;
    }
}
