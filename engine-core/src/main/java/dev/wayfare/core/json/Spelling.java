package dev.wayfare.core.json;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Finds what a writer meant. */
public final class Spelling {
    private static final int LONGEST = 60;
    private static final int FEW = 12;

    private Spelling() {}

    /** A sentence to append: the nearest known word, or else all of them if they are few. */
    public static String suggest(String word, Collection<String> known) {
        return nearest(word, known)
                .map(meant -> " Did you mean " + quote(meant) + "?")
                .orElseGet(() -> known.isEmpty() || known.size() > FEW
                        ? ""
                        : " Known here: " + String.join(", ", new TreeSet<>(known)) + ".");
    }

    /** The known word that is within a slip or two of this one. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        String typed = word.toLowerCase(Locale.ROOT);
        int allowed = Math.min(3, Math.max(1, typed.length() / 3));
        return known.stream()
                .filter(other -> typed.length() <= LONGEST && Math.abs(other.length() - typed.length()) <= allowed)
                .map(other -> Map.entry(other, distance(typed, other.toLowerCase(Locale.ROOT))))
                .filter(scored -> scored.getValue() <= allowed && scored.getValue() < typed.length())
                .min(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey);
    }

    /** A word in quotes, cut short if it is long. */
    public static String quote(String word) {
        return '"' + (word.length() > LONGEST ? word.substring(0, LONGEST) + "..." : word) + '"';
    }

    /** Edit distance, where swapping two neighbours counts as one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
