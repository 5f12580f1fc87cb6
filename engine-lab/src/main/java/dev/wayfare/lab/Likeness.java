package dev.wayfare.lab;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs the names that an update has taken away with those that it has brought, by how alike they and their entries are. */
final class Likeness {
    /** Of 1 for the same fields, 1 for the same name, and {@link #PLACE}. */
    private static final double ENOUGH = 0.7;

    /** For standing after the same neighbour. */
    private static final double PLACE = 0.3;

    private record Pair(String from, String to, double score) {}

    private Likeness() {}

    /** The likely new name of each that is gone. Both maps have each name's content, in the order written. */
    static Map<String, String> pair(Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        Map<String, String> wasAfter = neighbours(before, after);
        Map<String, String> isAfter = neighbours(after, before);
        Map<String, Set<String>> added = new HashMap<>();
        isAfter.keySet().forEach(to -> added.put(to, fields(after.get(to))));
        List<Pair> pairs = new ArrayList<>();
        wasAfter.forEach((from, neighbour) -> {
            Set<String> own = fields(before.get(from));
            added.forEach((to, theirs) -> pairs.add(new Pair(
                    from,
                    to,
                    overlap(own, theirs)
                            + overlap(letters(from), letters(to))
                            + (neighbour.equals(isAfter.get(to)) ? PLACE : 0))));
        });
        pairs.removeIf(pair -> pair.score() < ENOUGH);
        pairs.sort(Comparator.comparingDouble((Pair pair) -> -pair.score())
                .thenComparing(Pair::from)
                .thenComparing(Pair::to));
        Map<String, String> paired = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (Pair pair : pairs) {
            if (!paired.containsKey(pair.from()) && taken.add(pair.to())) {
                paired.put(pair.from(), pair.to());
            }
        }
        return paired;
    }

    /** For each name that only one side has, the last common name before it and how far back that is. */
    private static Map<String, String> neighbours(
            Map<String, @Nullable Object> side, Map<String, @Nullable Object> other) {
        Map<String, String> neighbours = new HashMap<>();
        String last = "";
        int distance = 0;
        for (String name : side.keySet()) {
            if (other.containsKey(name)) {
                last = name;
                distance = 0;
            } else {
                neighbours.put(name, last + " " + distance++);
            }
        }
        return neighbours;
    }

    private static Set<String> fields(@Nullable Object content) {
        Set<String> fields = new HashSet<>();
        addFields("", content, fields);
        return fields;
    }

    private static void addFields(String path, @Nullable Object content, Set<String> fields) {
        if (content instanceof Map<?, ?> map) {
            map.forEach((name, member) -> addFields(path + "." + name, member, fields));
        } else if (content instanceof List<?> list) {
            list.forEach(item -> addFields(path, item, fields));
        } else {
            // The field counts by itself too, since a rename often comes with new words.
            fields.add(path);
            fields.add(path + "="
                    + (content instanceof Format.Keyed words
                            ? words.text()
                            : content instanceof Format.Untyped cell ? cell.guess() : content));
        }
    }

    private static Set<String> letters(String name) {
        return IntStream.range(1, name.length())
                .mapToObj(i -> name.substring(i - 1, i + 1).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /** The Jaccard index. Two empty sets say little either way. */
    private static double overlap(Set<String> a, Set<String> b) {
        double common = (double) a.stream().filter(b::contains).count();
        return a.isEmpty() && b.isEmpty() ? 0.5 : common / (a.size() + b.size() - common);
    }
}
