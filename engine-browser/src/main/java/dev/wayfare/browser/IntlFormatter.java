package dev.wayfare.browser;

import dev.wayfare.core.text.MessageFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import wayfare.icu.text.MessagePattern;

/** Fills a message as ICU does, with the browser's own numbers and plural rules. */
public final class IntlFormatter implements MessageFormatter {
    @Override
    public Function<Map<String, Object>, String> prepare(String pattern, Locale locale) {
        MessagePattern parsed = new MessagePattern(pattern);
        String tag = locale.toLanguageTag();
        return arguments -> new Filling(parsed, tag, arguments).message(0, 0);
    }

    private record Filling(MessagePattern parsed, String language, Map<String, Object> arguments) {
        /** The message that starts at a part, in which {@code #} is a number. */
        String message(int start, double counted) {
            StringBuilder out = new StringBuilder();
            int from = parsed.getPart(start).getLimit();
            for (int i = start + 1; ; i++) {
                MessagePattern.Part part = parsed.getPart(i);
                out.append(parsed.getPatternString(), from, part.getIndex());
                if (part.getType() == MessagePattern.Part.Type.MSG_LIMIT) {
                    return out.toString();
                } else if (part.getType() == MessagePattern.Part.Type.REPLACE_NUMBER) {
                    out.append(NumberStyles.format(counted, "", language));
                } else if (part.getType() == MessagePattern.Part.Type.ARG_START) {
                    out.append(argument(i));
                    i = parsed.getLimitPartIndex(i);
                }
                from = parsed.getPart(i).getLimit();
            }
        }

        private String text(int part) {
            return parsed.getSubstring(parsed.getPart(part));
        }

        private String argument(int start) {
            Object value = arguments.get(text(start + 1));
            MessagePattern.ArgType type = parsed.getPart(start).getArgType();
            if (value == null) {
                return "{" + text(start + 1) + "}";
            } else if (type == MessagePattern.ArgType.SELECT) {
                return message(find(start + 2, value.toString(), Double.NaN), 0);
            } else if (!(value instanceof Number)) {
                if (type != MessagePattern.ArgType.NONE) {
                    throw new IllegalArgumentException(value + " is no number");
                }
                return value.toString();
            }
            double number = ((Number) value).doubleValue();
            if (type.hasPluralStyle()) {
                double counted = number - parsed.getPluralOffset(start + 2);
                int first = start + (parsed.getPartType(start + 2).hasNumericValue() ? 3 : 2);
                return message(
                        find(first, form(counted, type == MessagePattern.ArgType.SELECTORDINAL, language), number),
                        counted);
            } else if (type == MessagePattern.ArgType.SIMPLE && text(start + 2).equals("ordinal")) {
                return NumberStyles.ordinal(number, form(number, true, language), language);
            }
            boolean styled = type == MessagePattern.ArgType.SIMPLE
                    && text(start + 2).equals("number")
                    && parsed.getPartType(start + 3) == MessagePattern.Part.Type.ARG_STYLE;
            return NumberStyles.format(number, styled ? text(start + 3) : "", language);
        }

        /** Where the case for an exact number starts, or else that for a word, or else {@code other}. */
        private int find(int first, String word, double exact) {
            int named = -1;
            int other = -1;
            for (int i = first;
                    parsed.getPartType(i) == MessagePattern.Part.Type.ARG_SELECTOR;
                    i = parsed.getLimitPartIndex(i) + 1) {
                String selector = text(i++);
                if (parsed.getPartType(i).hasNumericValue() && parsed.getNumericValue(parsed.getPart(i++)) == exact) {
                    return i;
                }
                named = named < 0 && selector.equals(word) ? i : named;
                other = other < 0 && selector.equals("other") ? i : other;
            }
            return named < 0 ? other : named;
        }
    }

    @JSBody(
            params = {"number", "ordinal", "language"},
            script = """
        var known = globalThis.wayfarePlurals || (globalThis.wayfarePlurals = {}), key = language + ordinal;
        known[key] = known[key] || new Intl.PluralRules(language, { type: ordinal ? 'ordinal' : 'cardinal' });
        return known[key].select(number);""")
    private static native String form(double number, boolean ordinal, String language);
}
