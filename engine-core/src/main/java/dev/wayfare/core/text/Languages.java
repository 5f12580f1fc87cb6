package dev.wayfare.core.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Finds the language that is nearest to a player's. */
public final class Languages {
    private static final Set<String> TRADITIONAL = Set.of("TW", "HK", "MO");

    private Languages() {}

    /** The tag of the same language, if there is one: in the same script if possible, and then of the same or no region. */
    public static Optional<String> nearest(Locale wish, Collection<String> tags) {
        return tags.stream()
                .filter(tag -> Locale.forLanguageTag(tag).getLanguage().equals(wish.getLanguage()))
                .min(Comparator.comparingInt((String tag) -> distance(wish, Locale.forLanguageTag(tag)))
                        .thenComparing(tag -> tag));
    }

    private static int distance(Locale wish, Locale other) {
        int script = script(other).equals(script(wish)) ? 0 : script(other).isEmpty() ? 4 : 8;
        return script
                + (other.getCountry().equals(wish.getCountry())
                        ? 0
                        : other.getCountry().isEmpty() ? 1 : 2);
    }

    /** Chinese is the one language whose script is commonly named by a region alone. */
    private static String script(Locale locale) {
        if (!locale.getScript().isEmpty() || !locale.getLanguage().equals("zh")) {
            return locale.getScript();
        }
        return TRADITIONAL.contains(locale.getCountry()) ? "Hant" : "Hans";
    }
}
