package dev.wayfare.core.text;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wayfare.icu.text.MessagePattern;

/** One way to read a wording: its placeholders, and how to fill them. */
final class Reading {
    private static final List<String> FORMATS =
            List.of("number", "spellout", "ordinal", "plural", "select", "selectordinal");
    private static final List<String> STYLES = List.of("integer", "percent", "currency");
    private static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", "other");

    final List<Message.Placeholder> placeholders = new ArrayList<>();

    /** What loads, but does not come out as it was surely meant. */
    final List<Problem> doubts = new ArrayList<>();

    private final String pattern;
    private final Spot spot;
    private final MessagePattern parsed;
    private final List<Message.Placeholder> selects = new ArrayList<>();
    private @Nullable Function<Map<String, Object>, String> format;

    /** Throws a {@link Mistake} if it is malformed. */
    Reading(String pattern, Spot spot) {
        this.pattern = pattern;
        this.spot = spot;
        try {
            parsed = new MessagePattern(pattern);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw spot.mistake(
                    "a placeholder in this text is malformed (" + Escapes.undo(String.valueOf(e.getMessage()))
                            + "). Write it as {name}, or write '{' for a plain brace");
        }
        for (int i = 0; i < parsed.countParts(); i++) {
            if (parsed.getPartType(i) == MessagePattern.Part.Type.ARG_START) {
                notePlaceholder(i);
            }
        }
    }

    private void notePlaceholder(int start) {
        MessagePattern.ArgType type = parsed.getPart(start).getArgType();
        boolean numeric = type != MessagePattern.ArgType.NONE && type != MessagePattern.ArgType.SELECT;
        Message.Placeholder placeholder = new Message.Placeholder(
                text(start + 1), parsed.getPart(start + 1).getIndex(), numeric, type == MessagePattern.ArgType.SELECT);
        placeholders.add(placeholder);
        if (type == MessagePattern.ArgType.SELECT) {
            selects.add(placeholder);
        } else if (type == MessagePattern.ArgType.SIMPLE) {
            checkFormat(start + 2);
        } else if (type.hasPluralStyle()) {
            for (int part : cases(start)) {
                if (!text(part).startsWith("=") && !FORMS.contains(text(part))) {
                    doubts.add(at(part).warning("this is never chosen, since no plural form is named "
                            + Spelling.quote(text(part)) + "." + Spelling.suggest(text(part), FORMS)));
                }
            }
        }
    }

    private void checkFormat(int part) {
        if (!FORMATS.contains(text(part))) {
            throw Mistake.unknown(at(part), Cause.Kind.INVALID, "format", text(part), FORMATS);
        }
        if (text(part).equals("number") && parsed.getPartType(part + 1) == MessagePattern.Part.Type.ARG_STYLE) {
            String style = text(part + 1).strip();
            if (!STYLES.contains(style.toLowerCase(Locale.ROOT)) && !style.matches("(?s)|::.*|.*[0#@].*")) {
                doubts.add(at(part + 1)
                        .warning("this is printed before the number, since no style is named " + Spelling.quote(style)
                                + "." + Spelling.suggest(style, STYLES)));
            }
        }
    }

    /** The parts that name the cases of the plural or the select that starts at a part. */
    private List<Integer> cases(int start) {
        List<Integer> cases = new ArrayList<>();
        for (int i = start + 2; i < parsed.getLimitPartIndex(start); i = parsed.getLimitPartIndex(i) + 1) {
            if (parsed.getPartType(i) == MessagePattern.Part.Type.ARG_SELECTOR) {
                cases.add(i);
            }
        }
        return cases;
    }

    private String text(int part) {
        return Escapes.undo(parsed.getSubstring(parsed.getPart(part)));
    }

    private Spot at(int part) {
        String word = text(part).strip();
        return spot.inString(parsed.getPart(part).getIndex() + text(part).indexOf(word), word.length());
    }

    /** What only the formatter can tell: a style that it refuses, and a plural form that the language does not have. */
    List<Problem> tryOut(MessageFormatter formatter, Locale locale, Predicate<String> isForm) {
        List<Problem> found = new ArrayList<>();
        try {
            formatter.prepare(pattern, locale);
        } catch (IllegalArgumentException e) {
            found.add(spot.warning("this text cannot be filled in: " + Escapes.undo(String.valueOf(e.getMessage()))));
        }
        for (int i = 0; i < parsed.countParts(); i++) {
            if (parsed.getPartType(i) == MessagePattern.Part.Type.ARG_START
                    && parsed.getPart(i).getArgType() == MessagePattern.ArgType.PLURAL) {
                cases(i).stream()
                        .filter(part -> FORMS.contains(text(part)) && !isForm.test(text(part)))
                        .forEach(part -> found.add(at(part).warning("this is never chosen, since the language "
                                + locale.toLanguageTag() + " has no form " + Spelling.quote(text(part))
                                + ". For one number, write it as in =0")));
            }
        }
        return found;
    }

    String fill(Map<String, Object> arguments, MessageFormatter formatter, Locale locale) {
        if (placeholders.isEmpty() || arguments.isEmpty()) {
            return Escapes.undo(roughly(0, arguments));
        }
        Map<String, Object> all = selects.isEmpty() ? arguments : new HashMap<>(arguments);
        StringBuilder marked = new StringBuilder(pattern);
        for (int i = selects.size() - 1; i >= 0; i--) {
            String name = selects.get(i).name().replace('.', Escapes.DOT);
            marked.insert(selects.get(i).offset() + name.length(), Escapes.AS_WORD);
            all.put(name + Escapes.AS_WORD, Escapes.word(plain(arguments.getOrDefault(name, ""))));
        }
        try {
            if (format == null) {
                format = formatter.prepare(marked.toString(), locale);
            }
            return Escapes.undo(format.apply(all));
        } catch (IllegalArgumentException unfitting) {
            return Escapes.undo(roughly(0, arguments));
        }
    }

    /** Fills the message that starts at a part with no regard to formats, taking the case {@code other} of each choice. */
    private String roughly(int start, Map<String, Object> arguments) {
        return roughly(start, arguments, "#");
    }

    private String roughly(int start, Map<String, Object> arguments, String number) {
        StringBuilder words = new StringBuilder();
        int from = parsed.getPart(start).getLimit();
        for (int i = start + 1; i <= parsed.getLimitPartIndex(start); i++) {
            MessagePattern.Part part = parsed.getPart(i);
            words.append(pattern, from, part.getIndex());
            if (part.getType() == MessagePattern.Part.Type.REPLACE_NUMBER) {
                words.append(number);
            } else if (part.getType() == MessagePattern.Part.Type.ARG_START) {
                String name = parsed.getSubstring(parsed.getPart(i + 1));
                String value = plain(arguments.getOrDefault(name, "{" + name + "}"));
                words.append(cases(i).stream()
                        .filter(each -> text(each).equals("other"))
                        .findFirst()
                        .map(other -> roughly(other + 1, arguments, value))
                        .orElse(value));
                i = parsed.getLimitPartIndex(i);
            }
            from = parsed.getPart(i).getLimit();
        }
        return words.toString();
    }

    private static String plain(Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : value.toString();
    }
}
