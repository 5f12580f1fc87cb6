package dev.wayfare.core.save;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Profile;
import dev.wayfare.api.Text;
import dev.wayfare.api.Tone;
import dev.wayfare.core.mods.Descriptor;
import dev.wayfare.core.mods.Versions;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.world.Dialogs;
import dev.wayfare.core.world.Log;
import dev.wayfare.core.world.Loop;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A saved world, brought back under mods that may have changed since, with what the player should know of that. */
public final class Restoration {
    public final World world;
    public final List<Text> notices = new ArrayList<>();

    /** Those of the notices that tell of something dropped or changed. */
    public final List<Text> losses = new ArrayList<>();

    private final Rulebook rules;
    private final Map<String, SavedMod> saved = new TreeMap<>();
    private final Renaming state;

    /** The stats that no longer hold what was saved, by the mod that they belong to. */
    private final Map<String, List<Text>> adjusted = new TreeMap<>();

    /** What could not be restored, by the mod that it belonged to. */
    private final Map<String, List<String>> dropped = new TreeMap<>();

    /** Restores a save or a profile, or throws a {@link ProblemException} that calls it by that name. */
    public Restoration(
            SaveFile save,
            Document kind,
            Rulebook rules,
            Glossary glossary,
            List<SavedMod> playing,
            BiPredicate<String, String> isAsItWas,
            String name) {
        String setting = rules.mods.get(rules.setting);
        if (!save.setting().equals(setting)) {
            throw FileTrouble.of(name, "other-setting", "was", save.setting(), "is", setting);
        }
        this.rules = rules;
        world = new World(rules, save.state().seed());
        world.ticks = save.state().ticks();
        world.inputs = save.state().inputs();
        world.started = save.state().started();
        state = new Renaming(save);
        requireNonNullElse(save.dormant(), SaveFile.Dormant.NONE).mods().forEach(mod -> saved.put(mod.id(), mod));
        save.mods().forEach(mod -> saved.put(mod.id(), mod));
        compare(save.mods().stream().map(SavedMod::id).toList(), playing, isAsItWas);
        state.followEntries(rules);
        putAbsentToSleep();
        world.ending = state.ending;
        world.log = Log.of(
                state.log.stream().map(line -> AbsentLines.fit(line, glossary)).toList());
        state.streams.forEach(world.streams::seek);
        restoreTimers();
        restoreState(kind == Document.PROFILE);
        migrate(name);
        losses.addAll(state.collisions);
        adjusted.values().forEach(losses::addAll);
        notices.addAll(losses);
        dropped.forEach((mod, parts) -> losses.add(notice("dropped", "mod", mod, "parts", String.join(", ", parts))));
        restoreDialogs();
    }

    private void compare(List<String> played, List<SavedMod> playing, BiPredicate<String, String> isAsItWas) {
        played.stream().filter(this::isAbsent).forEach(mod -> notice("removed", "mod", mod));
        List<String> now =
                playing.stream().map(SavedMod::id).filter(played::contains).toList();
        if (!now.equals(played.stream().filter(now::contains).toList())) {
            notice("order");
        }
        for (SavedMod mod : playing) {
            SavedMod before = saved.get(mod.id());
            if (!played.contains(mod.id())) {
                notice(before == null ? "added" : "returned", "mod", mod.id());
            }
            if (before != null && !isAsItWas.test(mod.id(), before.version())) {
                notice("version", "mod", mod.id(), "old", before.version(), "new", mod.version());
            }
            for (Descriptor.Rename rename : mod.renames()) {
                StatSlot stillThere = rename.kind().equals("stats") ? rules.stats.get(rename.from()) : null;
                boolean anothers = stillThere != null && !stillThere.owner().equals(mod.id());
                if (!anothers && (before == null || !before.renames().contains(rename))) {
                    state.apply(mod.id(), rename, rules);
                }
            }
        }
    }

    private void putAbsentToSleep() {
        List<SavedMod> absent =
                saved.values().stream().filter(mod -> isAbsent(mod.id())).toList();
        if (absent.isEmpty()) {
            return;
        }
        Set<String> theirStats =
                absent.stream().flatMap(mod -> mod.stats().stream()).collect(Collectors.toSet());
        Predicate<String> theirs = path -> isAbsent(Renaming.ownerOf(path));
        List<Snapshot.Timer> timers =
                state.timers.stream().filter(timer -> isAbsent(timer.source())).toList();
        state.timers.removeIf(timer -> isAbsent(timer.source()));
        world.dormant = Data.of(new SaveFile.Dormant(
                absent,
                Data.of(take(state.stats, stat -> theirStats.contains(stat) && !rules.stats.containsKey(stat))),
                Data.of(take(state.slices, theirs)),
                take(state.streams, theirs),
                timers));
    }

    private static <T> Map<String, T> take(Map<String, T> from, Predicate<String> wanted) {
        Map<String, T> taken = new TreeMap<>(from);
        taken.keySet().removeIf(wanted.negate());
        from.keySet().removeIf(wanted);
        return taken;
    }

    private void restoreTimers() {
        List<Event> waiting = new ArrayList<>();
        for (Snapshot.Timer timer : state.timers) {
            Event event = new Event(timer.event(), timer.payload(), timer.source());
            if (timer.tick() <= world.ticks && world.events.mustWait(event)) {
                waiting.add(event);
            } else {
                // One that fell due while its mod was away comes on the next tick.
                world.events.add(Math.max(timer.tick(), world.ticks + 1), event);
            }
        }
        world.events.waiting = List.copyOf(waiting);
    }

    private void restoreState(boolean onlyLasting) {
        Set<String> restored =
                Snapshot.restore(world, new Profile(Data.of(state.stats), Data.of(state.slices)), onlyLasting);
        state.slices.keySet().stream()
                .filter(path -> !restored.contains(path))
                .forEach(path -> drop(Renaming.ownerOf(path), path));
        state.stats.forEach((name, value) -> {
            StatSlot stat = rules.stats.get(name);
            if (stat == null || !restored.contains(name)) {
                drop(ownerOf(name), name);
            } else if (stat.wording == null
                    && world.get(stat) != (value instanceof Double number ? number : value.equals(true) ? 1 : 0)) {
                adjusted.computeIfAbsent(stat.owner(), unused -> new ArrayList<>())
                        .add(Text.of(
                                "engine.changed.adjusted",
                                "mod",
                                stat.owner(),
                                "part",
                                name,
                                "old",
                                value,
                                "new",
                                world.plain(stat)));
            }
        });
        for (Rulebook.SliceSlot slot : rules.slices.values().stream()
                .sorted(Comparator.comparing(Rulebook.SliceSlot::path))
                .toList()) {
            if (restored.contains(slot.path()) && state.slices.get(slot.path()) instanceof Data was) {
                Data is = Data.of(world.slices.get(slot));
                was.names().stream()
                        .filter(part -> is.get(part) == null)
                        .forEach(part -> drop(Renaming.ownerOf(slot.path()), slot.path() + "." + part));
            }
        }
    }

    private String ownerOf(String stat) {
        return saved.values().stream()
                .filter(mod -> mod.stats().contains(stat))
                .map(SavedMod::id)
                .findFirst()
                .orElse(rules.mods.get(rules.setting));
    }

    private void drop(String mod, String part) {
        dropped.computeIfAbsent(mod, unused -> new ArrayList<>()).add(part);
    }

    private void migrate(String name) {
        for (Rulebook.Owned<Rulebook.Migration> migration : rules.migrations) {
            String mod = rules.mods.get(migration.mod());
            SavedMod before = saved.get(mod);
            if (before == null
                    || Versions.compare(before.version(), migration.code().version()) >= 0) {
                continue;
            }
            Map<String, Object> own = new HashMap<>();
            state.slices.forEach((path, slice) -> {
                if (Renaming.ownerOf(path).equals(mod)) {
                    own.put(path.substring(mod.length() + 1), slice);
                }
            });
            Profile old = new Profile(Data.of(state.stats), Data.of(own));
            Loop.prepare(
                            world,
                            migration.mod(),
                            changed -> migration.code().code().accept(old, changed))
                    .ifPresent(fault -> {
                        throw FileTrouble.of(mod, name, FileTrouble.text("migration", "why", fault.message()));
                    });
            dropped.remove(mod);
            adjusted.remove(mod);
        }
    }

    private void restoreDialogs() {
        List<Dialogs.Open> open = new ArrayList<>();
        for (Dialogs.Open dialog : state.dialogs) {
            Rulebook.PageBuilder page = rules.pages.get(dialog.page());
            if (page != null && page.accepts(dialog.context()) && (!open.isEmpty() || Loop.canShow(world, dialog))) {
                open.add(dialog);
            } else {
                Text note = notice("closed", "page", dialog.page());
                Loop.prepare(world, rules.setting, changed -> changed.log(note, Tone.NEUTRAL));
            }
        }
        world.dialogs.restore(open);
    }

    private boolean isAbsent(String mod) {
        return rules.rank(mod) < 0;
    }

    private Text notice(String what, Object... namesAndValues) {
        Text text = Text.of("engine.changed." + what, namesAndValues);
        notices.add(text);
        return text;
    }
}
