package dev.wayfare.api;

/**
 * Words not yet in any language: a key and its arguments. {@link Engine#render} looks the key up in the mods' {@code
 * lang/CODE.json} and formats it as an ICU message. An unknown key is shown as itself. It is saved as that key and
 * those arguments, and is no part of a hash.
 */
public record Text(String key, Data arguments) {
    /** A text with arguments given as name, value, name, value. A value may be another text. */
    public static Text of(String key, Object... namesAndValues) {
        if (namesAndValues.length % 2 != 0) {
            throw new IllegalArgumentException("the text \"" + key + "\" needs a value for each name");
        }
        return new Text(key, Data.ofPairs(namesAndValues));
    }

    /** Words shown exactly as given, in every language, such as a name that a player typed. */
    public static Text verbatim(String words) {
        return of("engine.verbatim", "words", words);
    }
}
