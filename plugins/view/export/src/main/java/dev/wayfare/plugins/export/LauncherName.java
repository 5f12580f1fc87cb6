package dev.wayfare.plugins.export;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.stream.Stream;

/** A title as the name of a file that every system can hold. */
final class LauncherName {
    /** At four bytes each, and with an ending, these fit in 255 bytes. */
    private static final int MOST_CHARACTERS = 60;

    private LauncherName() {}

    /** The id stands in if nothing is left of the title, or if this Java's locale cannot spell it in a path. */
    static String of(String title, String id) {
        return Stream.of(title, id)
                .map(LauncherName::tidy)
                .filter(name -> !name.isEmpty() && isPath(name))
                .findFirst()
                .orElse("Game");
    }

    /** Dots go too, since jpackage's launcher takes what follows one for an ending. */
    static String tidy(String title) {
        String words = Normalizer.normalize(title, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}'’_,!()+-]+", " ")
                .replaceFirst("^[^\\p{L}\\p{N}]+", "");
        int length = Math.min(MOST_CHARACTERS, words.codePointCount(0, words.length()));
        String name = words.substring(0, words.offsetByCodePoints(0, length)).strip();
        return name.matches("(?i)con|prn|aux|nul|(com|lpt)[0-9¹²³]") ? name + " game" : name;
    }

    private static boolean isPath(String name) {
        try {
            return Path.of(name).toString().equals(name);
        } catch (InvalidPathException unmappable) {
            return false;
        }
    }
}
