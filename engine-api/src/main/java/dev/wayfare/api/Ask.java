package dev.wayfare.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a choice wants typed: a word, or a number. Send it with {@link Input.Answer#to(Prompt, String, Object)}.
 *
 * @param suggestions words to offer. Any other of up to 200 characters will do too
 * @param range the numbers that it takes, or null if it takes a word
 */
public record Ask(List<String> suggestions, Action.@Nullable Range range) {
    /** What it takes where nothing is typed: the least number, or the first suggestion, or else the empty word. */
    public Object fallback() {
        return range != null ? (Object) range.min() : suggestions.isEmpty() ? "" : suggestions.get(0);
    }
}
