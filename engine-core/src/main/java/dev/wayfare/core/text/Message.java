package dev.wayfare.core.text;

import com.ibm.icu.text.MessagePattern;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One wording in one language, as an ICU message.  */
public final class Message {
    /** ICU allows no dot in a placeholder's name, so a private-use character stands in for it. */
    static final char DOT = '\uE000';

    private static final int NESTING = 64;
    private static final Pattern DOTTED = Pattern.compile("(?<=\\{)\\s*+[\\p{L}_][\\p{L}\\p{N}_.]*+(?=\\s*[,}])");

    /** A placeholder's name, and where it starts in the wording. */
    public record Placeholder(String name, int offset, boolean numeric) {}

    private final String pattern;
    private final Spot spot;
    private final List<Placeholder> placeholders = new ArrayList<>();
    private final Locale locale;
    private @Nullable Function<Map<String, Object>, String> format;

    /** Checks a wording, or throws a {@link Mistake}. */
    public Message(Node node, String language) {
        spot = node.at();
        locale = Locale.forLanguageTag(language);
        pattern = DOTTED.matcher(node.string()).replaceAll(name -> name.group().replace('.', DOT));
        if (pattern.indexOf('{') >= 0) {
            findPlaceholders();
        }
    }

    private void findPlaceholders() {
        int depth = 0;
        for (int i = 0; i < pattern.length(); i++) {
            depth += pattern.charAt(i) == '{' ? 1 : pattern.charAt(i) == '}' && depth > 0 ? -1 : 0;
            if (depth > NESTING) {
                throw spot.mistake(
                        "the braces in this text are nested more than " + NESTING + " deep, which is the limit");
            }
        }
        MessagePattern parsed;
        try {
            parsed = new MessagePattern(pattern);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw spot.mistake("a placeholder in this text is malformed ("
                    + String.valueOf(e.getMessage()).replace(DOT, '.')
                    + "). Write it as {name}, or write '{' for a plain brace");
        }
        for (int i = 0; i < parsed.countParts(); i++) {
            if (parsed.getPartType(i) != MessagePattern.Part.Type.ARG_START) {
                continue;
            }
            MessagePattern.ArgType type = parsed.getPart(i).getArgType();
            MessagePattern.Part name = parsed.getPart(i + 1);
            if (type == MessagePattern.ArgType.SIMPLE) {
                MessagePattern.Part style = parsed.getPart(i + 2);
                List<String> styles = List.of("number", "spellout", "ordinal", "plural", "select", "selectordinal");
                if (!styles.contains(parsed.getSubstring(style))) {
                    Spot at = spot.inString(style.getIndex(), style.getLength());
                    throw Mistake.unknown(at, Cause.Kind.INVALID, "format", parsed.getSubstring(style), styles);
                }
            }
            boolean numeric = type != MessagePattern.ArgType.NONE && type != MessagePattern.ArgType.SELECT;
            placeholders.add(new Placeholder(parsed.getSubstring(name).replace(DOT, '.'), name.getIndex(), numeric));
        }
    }

    public List<Placeholder> placeholders() {
        return placeholders;
    }

    /** Where a placeholder is written. */
    public Spot spot(Placeholder placeholder) {
        return spot.inString(placeholder.offset(), placeholder.name().length());
    }

    /** Fills the placeholders. If the arguments do not fit, as in a line from an older save, they stay unfilled. */
    synchronized String format(Map<String, Object> arguments, MessageFormatter formatter) {
        boolean quoted = pattern.contains("''") || pattern.contains("'{") || pattern.contains("'}");
        if (!quoted && (placeholders.isEmpty() || arguments.isEmpty())) {
            return pattern.replace(DOT, '.');
        }
        try {
            if (format == null) {
                format = formatter.prepare(pattern, locale);
            }
            return format.apply(arguments).replace(DOT, '.');
        } catch (IllegalArgumentException e) {
            return pattern.replace(DOT, '.');
        }
    }
}
