package dev.wayfare.core.save;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.LogLine;
import dev.wayfare.api.Text;
import dev.wayfare.core.content.Tallies;
import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.world.Dialogs;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A save's state, open to change, and the renames that mods apply to it. */
final class Renaming {
    final Map<String, Object> stats = new TreeMap<>();
    final Map<String, Object> slices = new TreeMap<>();
    final Map<String, Long> streams = new TreeMap<>();
    final List<Snapshot.Timer> timers = new ArrayList<>();
    final List<Dialogs.Open> dialogs;
    final List<LogLine> log;

    @Nullable
    String ending;

    /** The renames that have taken the place of something else that was saved. */
    final List<Text> collisions = new ArrayList<>();

    private final List<Descriptor.Rename> ofEntries = new ArrayList<>();
    private boolean collided;

    /** Takes the live state and the dormant alike. */
    Renaming(SaveFile save) {
        SaveFile.Dormant dormant = requireNonNullElse(save.dormant(), SaveFile.Dormant.NONE);
        Snapshot.State state = save.state();
        Stream.of(dormant.stats(), state.stats()).forEach(data -> data.forEach(stats::put));
        Stream.of(dormant.slices(), state.slices()).forEach(data -> data.forEach(slices::put));
        Stream.of(dormant.streams(), state.streams()).forEach(streams::putAll);
        Stream.of(dormant.timers(), state.timers()).forEach(timers::addAll);
        dialogs = new ArrayList<>(state.dialogs());
        log = new ArrayList<>(save.log());
        ending = state.ending();
    }

    /** Applies one of a mod's renames. */
    void apply(String mod, Descriptor.Rename rename, Rulebook rules) {
        Set<String> readers = rules.readers.getOrDefault(rename.kind(), Set.of());
        boolean collected = rules.collections.contains(rename.kind());
        String from = rename.from();
        String to = rename.to();
        collided = false;
        switch (rename.kind()) {
            case "stats" -> renameStat(from, to);
            case "slices" -> move(slices, mod + "/" + from, mod + "/" + to);
            case "events" ->
                timers.replaceAll(timer -> timer.event().equals(from)
                        ? new Snapshot.Timer(timer.tick(), to, timer.payload(), timer.source())
                        : timer);
            case "dialogs" ->
                dialogs.replaceAll(open -> open.page().equals(from) ? new Dialogs.Open(to, open.context()) : open);
            default -> {
                // An entry's id is a plain string wherever a plugin keeps it.
                slices.replaceAll((path, slice) -> readers.contains(ownerOf(path)) ? replace(slice, from, to) : slice);
                timers.replaceAll(timer -> readers.contains(timer.source())
                        ? new Snapshot.Timer(
                                timer.tick(), timer.event(), (Data) replace(timer.payload(), from, to), timer.source())
                        : timer);
                if (!collected || !readers.isEmpty()) {
                    dialogs.replaceAll(open -> new Dialogs.Open(open.page(), (Data) replace(open.context(), from, to)));
                }
                ending = rename.kind().equals("endings") && from.equals(ending) ? to : ending;
            }
        }
        if (collected) {
            renameEntry(rename);
        }
        if (collided) {
            collisions.add(Text.of("engine.changed.replaced", "mod", mod, "from", from, "to", to));
        }
        String oldKey = rename.kind() + "." + from + ".";
        String newKey = rename.kind() + "." + to + ".";
        UnaryOperator<String> inPlace = page -> moved(
                page, (rename.kind() + "/" + from).replace('.', '/'), (rename.kind() + "/" + to).replace('.', '/'));
        dialogs.replaceAll(
                open -> new Dialogs.Open(inPlace.apply(open.page()), (Data) rekey(open.context(), oldKey, newKey)));
        retally(rules, inPlace);
        log.replaceAll(line -> ((Data) rekey(Data.of(line), oldKey, newKey)).as(LogLine.class));
    }

    private void retally(Rulebook rules, UnaryOperator<String> keys) {
        Tallies.TABLES.forEach(table -> slices.computeIfPresent(
                rules.mods.get(rules.setting) + "/" + table, (path, counts) -> walk(counts, keys, key -> key)));
    }

    /** {@code COLLECTION.STAT} stands for that stat of every entry. */
    private void renameStat(String from, String to) {
        move(stats, from, to);
        String[] old = from.split("\\.", -1);
        if (old.length == 2 && to.startsWith(old[0] + ".")) {
            for (String name : List.copyOf(stats.keySet())) {
                if (name.startsWith(old[0] + ".") && name.endsWith("." + old[1])) {
                    move(stats, name, name.substring(0, name.lastIndexOf('.')) + to.substring(old[0].length()));
                }
            }
        }
    }

    /** Moves an entry's stats. What holds the entry is changed later, by {@link #followEntries}. */
    private void renameEntry(Descriptor.Rename rename) {
        String prefix = rename.kind() + "." + rename.from() + ".";
        List.copyOf(stats.keySet()).stream()
                .filter(name -> name.startsWith(prefix))
                .forEach(name -> move(stats, name, prefixed(name, prefix, rename.kind() + "." + rename.to() + ".")));
        ofEntries.add(rename);
    }

    /** Once all has its present name, changes what holds a renamed entry. A word that is spelt the same stays as it is. */
    void followEntries(Rulebook rules) {
        if (ofEntries.isEmpty()) {
            return;
        }
        retally(rules, Tallies.following(rules, (collection, entry) -> (String) followed(entry, collection)));
        stats.replaceAll((name, held) -> {
            StatSlot stat = rules.stats.get(name);
            return stat == null || stat.wording == null ? held : followed(held, stat.wording.of());
        });
        dialogs.replaceAll(open -> {
            Rulebook.PageBuilder page = rules.pages.get(open.page());
            Map<String, String> entries = new HashMap<>(page == null ? Map.of() : page.entries());
            entries.values().removeIf(rules.readers::containsKey);
            return new Dialogs.Open(open.page(), followed(open.context(), "", entries));
        });
        timers.replaceAll(timer -> new Snapshot.Timer(
                timer.tick(),
                timer.event(),
                followed(timer.payload(), "event.", rules.entriesOfEvents.getOrDefault(timer.event(), Map.of())),
                timer.source()));
    }

    private Data followed(Data names, String prefix, Map<String, String> collections) {
        Data changed = names;
        for (String name : names.names()) {
            Object held = requireNonNull(names.get(name));
            changed = changed.with(
                    name,
                    held instanceof Data group
                            ? followed(group, prefix + name + ".", collections)
                            : followed(held, collections.get(prefix + name)));
        }
        return changed;
    }

    private Object followed(Object held, @Nullable String collection) {
        if (collection != null && held instanceof List<?> list) {
            return list.stream()
                    .map(item -> followed(item, collection))
                    .sorted(Comparator.comparing(Object::toString))
                    .toList();
        }
        Object id = held;
        for (Descriptor.Rename rename : ofEntries) {
            id = rename.kind().equals(collection) && rename.from().equals(id) ? rename.to() : id;
        }
        return id;
    }

    /** The mod in the name of a slice or a stream. */
    static String ownerOf(String path) {
        return path.split("/", 2)[0];
    }

    private void move(Map<String, Object> map, String from, String to) {
        Object value = map.remove(from);
        if (value != null) {
            collided |= map.put(to, value) != null;
        }
    }

    private Object replace(Object plain, String from, String to) {
        // The outermost names are always a record's components, and never ids.
        Map<String, Object> components = new HashMap<>();
        ((Data) plain)
                .forEach((name, value) -> components.put(name, walk(value, id -> moved(id, from, to), key -> key)));
        return Data.of(components);
    }

    private Object rekey(Object plain, String from, String to) {
        return walk(plain, id -> id, key -> prefixed(key, from, to));
    }

    /** An id, or a path that starts with it, after a rename. */
    private static String moved(String path, String from, String to) {
        return path.equals(from) ? to : prefixed(path, from + "/", to + "/");
    }

    private static String prefixed(String name, String from, String to) {
        return name.startsWith(from) ? to + name.substring(from.length()) : name;
    }

    /** Maps every string and name through {@code ids}, and the key of every text through {@code keys}. */
    private Object walk(Object plain, UnaryOperator<String> ids, UnaryOperator<String> keys) {
        if (plain instanceof String id) {
            return ids.apply(id);
        } else if (plain instanceof Text text) {
            return new Text(keys.apply(text.key()), (Data) walk(text.arguments(), id -> id, keys));
        } else if (plain instanceof List<?> list) {
            return list.stream().map(item -> walk(item, ids, keys)).toList();
        } else if (plain instanceof Data data) {
            Map<String, Object> mapped = new HashMap<>();
            data.forEach((name, value) -> collided |= mapped.put(ids.apply(name), walk(value, ids, keys)) != null);
            return Data.of(mapped);
        }
        return plain;
    }
}
