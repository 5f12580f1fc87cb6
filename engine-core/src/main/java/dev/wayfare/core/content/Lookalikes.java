package dev.wayfare.core.content;

import dev.wayfare.core.json.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether an id may be a misspelling of an earlier mod's. Each mod's ids are in a tree by their letters, so that
 * asking of every id does not compare each with all the others.
 */
final class Lookalikes {
    /** These two reach at least as far as {@link Spelling#nearest} does. */
    private static final int MOST_SLIPS = 3;

    private static final int LONGEST = 100;

    private static final class Branch {
        final Map<Character, Branch> next = new HashMap<>(2);
        final List<String> ids = new ArrayList<>(0);

        /** The {@link #letters} of all the ids that pass through it. */
        long letters;
    }

    /** The slips that turn the letters up to a branch into each beginning of the id that is sought. */
    private static final class Row {
        final char letter;
        final int[] slips;
        final @Nullable Row above;

        Row(char letter, int[] slips, @Nullable Row above) {
            this.letter = letter;
            this.slips = slips;
            this.above = above;
        }

        Row below(char next, String id) {
            int[] more = new int[slips.length];
            more[0] = slips[0] + 1;
            for (int i = 1; i < more.length; i++) {
                char wanted = Character.toLowerCase(id.charAt(i - 1));
                more[i] = Math.min(slips[i - 1] + (wanted == next ? 0 : 1), Math.min(slips[i], more[i - 1]) + 1);
                if (above != null && i > 1 && wanted == letter && Character.toLowerCase(id.charAt(i - 2)) == next) {
                    more[i] = Math.min(more[i], above.slips[i - 2] + 1);
                }
            }
            return new Row(next, more, this);
        }

        boolean isWithin(int most) {
            for (int count : slips) {
                if (count <= most) {
                    return true;
                }
            }
            return false;
        }
    }

    private final NavigableMap<Integer, Branch> byMod = new TreeMap<>();

    /** Notes an id of the mod at this place in load order. */
    void add(String id, int mod) {
        if (id.length() <= LONGEST) {
            Branch branch = byMod.computeIfAbsent(mod, unused -> new Branch());
            long letters = letters(id);
            for (int i = 0; i < id.length(); i++) {
                branch = branch.next.computeIfAbsent(Character.toLowerCase(id.charAt(i)), unused -> new Branch());
                branch.letters |= letters;
            }
            branch.ids.add(id);
        }
    }

    /** Whether the id that this one is most like, if any, is an earlier mod's rather than its own mod's. */
    boolean isLikeAnEarlierMods(String id, int mod) {
        if (id.length() > LONGEST || byMod.lowerKey(mod) == null) {
            return false;
        }
        List<String> earlier = nearest(id, byMod.headMap(mod).values());
        if (earlier.isEmpty()) {
            return false;
        }
        List<String> all = new ArrayList<>(earlier);
        all.addAll(nearest(id, byMod.subMap(mod, mod + 1).values()));
        return Spelling.nearest(id, all).filter(earlier::contains).isPresent();
    }

    /** The other ids that are the fewest slips away. */
    private static List<String> nearest(String id, Collection<Branch> roots) {
        Row top = new Row('\0', IntStream.rangeClosed(0, id.length()).toArray(), null);
        List<String> found = new ArrayList<>();
        for (int slips = 1; slips <= MOST_SLIPS && found.isEmpty(); slips++) {
            Search search = new Search(id, letters(id), slips, found);
            roots.forEach(root -> search.visit(root, top));
        }
        return found;
    }

    /** A bit for each letter. Each that one id has and another lacks takes a slip. */
    private static long letters(String id) {
        return id.chars()
                .mapToLong(letter -> 1L << (Character.toLowerCase(letter) % Long.SIZE))
                .reduce(0, (a, b) -> a | b);
    }

    /** Gathers the other ids that are within so many slips of one. */
    private record Search(String id, long letters, int slips, List<String> found) {
        void visit(Branch branch, Row row) {
            if (row.slips[id.length()] <= slips) {
                branch.ids.stream().filter(other -> !other.equals(id)).forEach(found::add);
            }
            if (row.isWithin(slips)) {
                branch.next.forEach((letter, next) -> {
                    if (Long.bitCount(letters & ~next.letters) <= slips) {
                        visit(next, row.below(letter, id));
                    }
                });
            }
        }
    }
}
