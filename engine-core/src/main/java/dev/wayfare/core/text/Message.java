package dev.wayfare.core.text;

import dev.wayfare.api.Problem;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One wording in one language, as an ICU message. To ICU an apostrophe before a brace starts a quotation, but to a writer
 * it is an apostrophe. So such a wording has two readings, and the writer's is used wherever its placeholders can be filled.
 */
public final class Message {
    private static final int NESTING = 64;

    /** A placeholder's name, or an equals sign and its formula, and where that starts in the wording. */
    public record Placeholder(String name, int offset, boolean numeric, boolean selects) {}

    private final String written;
    private final Spot spot;
    private final Locale locale;

    /** Null if it has no brace and no doubled apostrophe. */
    private @Nullable Reading sure;

    /** The writer's reading, where that has placeholders which ICU would quote. */
    private @Nullable Reading likely;

    /** Null if it shows no formula. */
    private @Nullable Inlays inlays;

    /** Checks a wording, or throws a {@link Mistake}. */
    public Message(Node node, String language) {
        this(node, Locale.forLanguageTag(Glossary.tag(language)));
    }

    Message(Node node, Locale locale) {
        spot = node.at();
        this.locale = locale;
        written = Emphasis.mark(node.string());
        if (written.contains("{") || written.contains("''") || written.contains("'}")) {
            checkNesting();
            // A case of a plural may well begin with an equals sign, and a wording that ICU can read means that.
            if (written.contains("{=") && attempt(Escapes.apostrophes(Escapes.names(written))) == null) {
                inlays = new Inlays(written);
            }
            read(Escapes.names(inlays == null ? written : inlays.pattern));
        }
    }

    private void checkNesting() {
        int depth = 0;
        for (int i = 0; i < written.length(); i++) {
            depth += written.charAt(i) == '{' ? 1 : written.charAt(i) == '}' && depth > 0 ? -1 : 0;
            if (depth > NESTING) {
                throw spot.mistake(
                        "the braces in this text are nested more than " + NESTING + " deep, which is the limit");
            }
        }
    }

    private void read(String strict) {
        String natural = Escapes.apostrophes(strict);
        likely = natural.equals(strict) ? null : attempt(natural);
        sure = likely == null ? new Reading(strict, spot) : attempt(strict);
        if (sure == null || quoted().isEmpty()) {
            sure = likely == null ? sure : likely;
            likely = null;
        }
    }

    private @Nullable Reading attempt(String pattern) {
        try {
            return new Reading(pattern, spot);
        } catch (Mistake malformed) {
            return null;
        }
    }

    /** Those that must be filled. */
    public List<Placeholder> placeholders() {
        return placeholders(sure);
    }

    private List<Placeholder> placeholders(@Nullable Reading reading) {
        return reading == null
                ? List.of()
                : inlays == null
                        ? reading.placeholders
                        : reading.placeholders.stream().map(inlays::restore).toList();
    }

    /** Those that stand behind an apostrophe. Unless they can all be filled, they are shown as they are written. */
    public List<Placeholder> quoted() {
        return likely == null
                ? List.of()
                : placeholders(likely).stream()
                        .filter(each -> !placeholders().contains(each))
                        .toList();
    }

    /** Warnings of what will not come out as it was meant. */
    public List<Problem> doubts() {
        List<Problem> read = likely != null ? likely.doubts : sure != null ? sure.doubts : List.of();
        return Emphasis.unpaired(written, spot)
                .map(tag -> Stream.concat(read.stream(), Stream.of(tag)).toList())
                .orElse(read);
    }

    /** Further warnings, which are too slow to find at each load. */
    List<Problem> tryOut(MessageFormatter formatter, BiPredicate<Locale, String> hasForm) {
        return sure == null || placeholders().stream().noneMatch(Placeholder::numeric)
                ? List.of()
                : sure.tryOut(formatter, locale, form -> hasForm.test(locale, form));
    }

    /** A placeholder as a formula, with spaces in front so that each part is where it is written. */
    public Node formula(Placeholder placeholder) {
        return new Node(
                " ".repeat(placeholder.offset() + 1) + placeholder.name().substring(1), spot, spot);
    }

    /** Where a placeholder is written. */
    public Spot spot(Placeholder placeholder) {
        return spot.inString(placeholder.offset(), placeholder.name().length());
    }

    /** Fills the placeholders. One with no argument, as in a line from an older save, stays unfilled. */
    synchronized String format(Map<String, Object> arguments, MessageFormatter formatter) {
        boolean natural = likely != null
                && quoted().stream()
                        .allMatch(each -> arguments.containsKey(each.name().replace('.', Escapes.DOT)));
        Reading reading = natural ? likely : sure;
        return reading == null
                ? written
                : reading.fill(inlays == null ? arguments : inlays.named(arguments), formatter, locale);
    }
}
