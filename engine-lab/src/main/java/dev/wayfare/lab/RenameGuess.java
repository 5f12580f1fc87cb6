package dev.wayfare.lab;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Event;
import dev.wayfare.api.Stat;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Guesses the {@code renames} that would mend a loss. Each method gives null if nothing new is like what is gone. */
final class RenameGuess {
    private static final String STATS = "stats";
    private static final String DIALOGS = "dialogs";

    /** A stat that is gone. In a collection, {@code *} stands for every entry or for every stat of one. */
    record Lost(String name, @Nullable String renames) {}

    private final Engine older;
    private final Engine today;
    private final Supplier<Set<String>> scheduledToday;
    private final Map<String, Map<String, String>> byKind = new HashMap<>();
    private final Map<String, String> lines = new HashMap<>();
    private final Map<String, Lost> stats = new HashMap<>();
    private final Map<String, Optional<String>> events = new HashMap<>();

    RenameGuess(Engine older, Engine today, Supplier<Set<String>> scheduledToday) {
        this.older = older;
        this.today = today;
        this.scheduledToday = scheduledToday;
    }

    /** The {@code KIND/ID} of the entry that a page is written in. */
    static String entryOf(String page) {
        String[] parts = page.split("/", -1);
        return parts.length == 1 ? DIALOGS + "/" + page : parts[0] + "/" + parts[1];
    }

    synchronized Lost stat(String name) {
        return stats.computeIfAbsent(name, this::lose);
    }

    private Lost lose(String name) {
        String to = byKind.computeIfAbsent(STATS, unused -> Likeness.pair(statsOf(older), statsOf(today)))
                .get(name);
        to = to != null && isWord(older, name) == isWord(today, to) ? to : null;
        String[] parts = name.split("\\.", -1);
        if (parts.length != 3) {
            return new Lost(name, line(STATS, name, to));
        }
        String collection = parts[0] + ".";
        if (today.stats().stream()
                .noneMatch(stat ->
                        stat.name().startsWith(collection) && stat.name().endsWith("." + parts[2]))) {
            return new Lost(
                    collection + "*." + parts[2],
                    line(
                            STATS,
                            collection + parts[2],
                            to == null || !to.startsWith(collection)
                                    ? null
                                    : collection + to.substring(to.lastIndexOf('.') + 1)));
        }
        return new Lost(collection + parts[1] + ".*", entry(parts[0] + "/" + parts[1]));
    }

    private static boolean isWord(Engine engine, String stat) {
        return engine.isWord(Stat.named(stat));
    }

    /** Every stat with what is written of it, or else with its start. */
    private static Map<String, @Nullable Object> statsOf(Engine engine) {
        Map<String, @Nullable Object> written = content(engine, STATS);
        Map<String, Double> starts = engine.inspector().starts();
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        engine.stats()
                .forEach(stat -> all.put(stat.name(), written.getOrDefault(stat.name(), starts.get(stat.name()))));
        return all;
    }

    @Nullable
    String page(String page) {
        return entry(entryOf(page));
    }

    /** For a {@code KIND/ID}. A script's node may be an entry of several kinds, and then the line renames it in each. */
    synchronized @Nullable String entry(String entry) {
        String[] parts = entry.split("/", 2);
        String to = pairs(parts[0]).get(parts[1]);
        if (to == null) {
            return null;
        }
        return lines.computeIfAbsent(entry, unused -> {
            Set<String> kinds = new TreeSet<>(Set.of(parts[0]));
            older.inspector().entries().stream()
                    .filter(other -> other.endsWith("/" + parts[1]))
                    .map(other -> other.substring(0, other.indexOf('/')))
                    .filter(kind -> to.equals(pairs(kind).get(parts[1])))
                    .forEach(kinds::add);
            return line(kinds, parts[1], to);
        });
    }

    private Map<String, String> pairs(String kind) {
        return byKind.computeIfAbsent(kind, unused -> Likeness.pair(content(older, kind), content(today, kind)));
    }

    /** For an entry of any collection that has stats. */
    @Nullable
    String word(String id) {
        return older.stats().stream()
                .map(stat -> stat.name().split("\\.", -1))
                .filter(parts -> parts.length == 3 && parts[1].equals(id))
                .findFirst()
                .map(parts -> entry(parts[0] + "/" + id))
                .orElse(null);
    }

    /** Content does not list its events, so the candidates are those that today's games schedule and the older never heard. */
    synchronized @Nullable String event(String id) {
        return events.computeIfAbsent(id, unused -> {
                    Set<String> scheduled = scheduledToday.get();
                    List<String> added = scheduled.stream()
                            .filter(event -> !older.inspector().hears(new Event(event, Data.EMPTY, "")))
                            .toList();
                    Map<String, @Nullable Object> candidates = new LinkedHashMap<>();
                    added.forEach(event -> candidates.put(event, List.of()));
                    Map<String, @Nullable Object> lost = new HashMap<>(Map.of(id, List.of()));
                    return scheduled.contains(id)
                            ? Optional.empty()
                            : Optional.ofNullable(line(
                                    "events",
                                    id,
                                    Likeness.pair(lost, candidates).get(id)));
                })
                .orElse(null);
    }

    private static Map<String, @Nullable Object> content(Engine engine, String kind) {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        try {
            entries.putAll(engine.inspector().content(kind));
        } catch (IllegalArgumentException noSuchKind) {
            return entries;
        }
        entries.values().removeIf(Objects::isNull);
        return entries;
    }

    private static @Nullable String line(String kind, String from, @Nullable String to) {
        return to == null ? null : line(Set.of(kind), from, to);
    }

    private static String line(Set<String> kinds, String from, String to) {
        return kinds.stream()
                .map(kind -> "\"" + kind + "\": { \"" + from + "\": \"" + to + "\" }")
                .collect(Collectors.joining(", ", "\"renames\": { ", " }"));
    }
}
