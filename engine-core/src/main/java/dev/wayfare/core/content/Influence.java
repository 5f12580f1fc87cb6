package dev.wayfare.core.content;

import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.ListedFiles;
import dev.wayfare.core.mods.ModFiles;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.world.Culprits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Which add-ons have changed which entries, and what each formula reads, so that a fault can name them. */
final class Influence implements Culprits {
    /** A name that the formula at a spot reads, within an entry. */
    private record Read(Spot formula, String entry, String name) {}

    private final Map<String, ModFiles> files = new HashMap<>();
    private final Map<String, Set<String>> patchers = new HashMap<>();
    private final Map<Source, List<Read>> bySource = new HashMap<>();
    private final Map<String, List<Read>> byEntry = new HashMap<>();

    Influence(Lineup lineup) {
        for (Lineup.Member mod : lineup.members()) {
            files.put(mod.id(), mod.found().files());
            for (Payload.Part file : mod.addOn() ? mod.payload().content() : List.<Payload.Part>of()) {
                file.node()
                        .members()
                        .keySet()
                        .forEach(id -> patchers.computeIfAbsent(
                                        Site.entry(file.name(), id), entry -> new LinkedHashSet<>())
                                .add(mod.id()));
            }
        }
    }

    /** Notes that a formula reads a stat or a value, or with the empty name a local or a field. */
    void read(Spot formula, String entry, String name) {
        if (!patchers.isEmpty()) {
            Read read = new Read(formula, entry, name);
            bySource.computeIfAbsent(formula.source(), unused -> new ArrayList<>())
                    .add(read);
            byEntry.computeIfAbsent(entry, unused -> new ArrayList<>()).add(read);
        }
    }

    @Override
    public boolean hasClass(String mod, String name) {
        return files.getOrDefault(mod, ListedFiles.NONE).has(name.replace('.', '/') + ".class");
    }

    @Override
    public Map<String, String> patchers(Spot spot) {
        Set<String> entries = new LinkedHashSet<>();
        Deque<Read> reads = new ArrayDeque<>();
        bySource.getOrDefault(spot.source(), List.of()).stream()
                .filter(read -> spot.offset() >= read.formula().offset()
                        && spot.offset()
                                <= read.formula().offset() + read.formula().width())
                .forEach(reads::add);
        Set<String> own = reads.stream().map(Read::entry).collect(Collectors.toCollection(TreeSet::new));
        while (!reads.isEmpty()) {
            Read read = reads.remove();
            // A local may have come from any other formula of its entry.
            String source = read.name().isEmpty() ? read.entry() : Site.entry(Values.KIND, read.name());
            if (entries.add(source)) {
                entries.add(Site.entry(Stats.KIND, read.name()));
                reads.addAll(byEntry.getOrDefault(source, List.of()));
            }
        }
        entries.addAll(own);
        Map<String, String> found = new LinkedHashMap<>();
        entries.forEach(entry -> patchers.getOrDefault(entry, Set.of()).forEach(mod -> found.putIfAbsent(mod, entry)));
        found.remove(spot.source().mod());
        return found;
    }
}
