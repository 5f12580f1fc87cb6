package dev.wayfare.lab;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Event;
import dev.wayfare.api.Game;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what a save of the older version loses as today's loads it, once renames and migrations have run. */
final class SaveLosses {
    private static final String NOTICE = "engine.changed.";

    /** Takes each loss. Of the saves that show one loss, that with the greatest weight shows it best. */
    interface Sink {
        void add(Breakage breakage, double weight);
    }

    private final Engine older;
    private final Engine today;
    private final RenameGuess guess;
    private final Map<String, Double> starts;
    private final Set<String> stats;
    private final Set<String> pages;

    /** The {@code KIND/ID} of the entries that today's version lacks, by their id. */
    private final Map<String, List<String>> gone;

    /** The mod that has changed, or the setting if several have. */
    private final String mod;

    SaveLosses(Engine older, Engine today, RenameGuess guess) {
        this.older = older;
        this.today = today;
        this.guess = guess;
        starts = older.inspector().starts();
        stats = today.stats().stream().map(Stat::name).collect(Collectors.toSet());
        pages = today.inspector().choices().keySet();
        Set<String> entries = new TreeSet<>(older.inspector().entries());
        today.inspector().entries().forEach(entries::remove);
        gone = entries.stream().collect(Collectors.groupingBy(entry -> entry.substring(entry.indexOf('/') + 1)));
        Map<String, String> before = older.fingerprints();
        List<String> changed = today.fingerprints().entrySet().stream()
                .filter(now ->
                        before.containsKey(now.getKey()) && !now.getValue().equals(before.get(now.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        mod = changed.size() == 1 ? changed.get(0) : today.setting().id();
    }

    /** Loads a save of a moment under today's version. It is empty if the save is refused. */
    Optional<Game> open(Moment moment, String save, Sink sink) {
        Reading reading = new Reading(moment.game(), save, sink);
        Game loaded;
        try {
            loaded = Moment.load(today, save);
        } catch (ProblemException e) {
            Problem why = e.problems().get(0);
            String whose = why.mod() == null ? mod : why.mod();
            sink.add(
                    new Breakage(
                            Breakage.Kind.REFUSED,
                            whose,
                            Problem.error(whose, null, "an older save does not load: " + why.message()),
                            null,
                            save,
                            null),
                    0);
            return Optional.empty();
        }
        loaded.notices().forEach(reading::notice);
        reading.timers(loaded);
        reading.profile(loaded);
        if (!gone.isEmpty()) {
            today.inspector().slices(loaded).forEach(reading::slice);
        }
        return Optional.of(loaded);
    }

    /** The strings in a record's components, with the keys of its maps. */
    static Stream<String> strings(Data record) {
        return record.names().stream().flatMap(name -> within(requireNonNull(record.get(name))));
    }

    private static Stream<String> within(Object plain) {
        if (plain instanceof Data data) {
            return Stream.concat(data.names().stream(), strings(data));
        } else if (plain instanceof List<?> list) {
            return list.stream().flatMap(SaveLosses::within);
        }
        return plain instanceof String string ? Stream.of(string) : Stream.empty();
    }

    private static String shown(@Nullable Object plain) {
        return plain instanceof Double number ? Table.plain(number) : String.valueOf(plain);
    }

    /** The losses of one save. */
    private final class Reading {
        private final Game saved;
        private final String save;
        private final Sink sink;

        Reading(Game saved, String save, Sink sink) {
            this.saved = saved;
            this.save = save;
            this.sink = sink;
        }

        void notice(Text notice) {
            Function<String, String> part = name -> shown(notice.arguments().get(name));
            switch (notice.key()) {
                case NOTICE + "dropped" ->
                    Stream.of(part.apply("parts").split(", ", -1)).forEach(this::dropped);
                case NOTICE + "adjusted" -> {
                    String stat = part.apply("part");
                    double change = notice.arguments().get("old") instanceof Double was
                                    && notice.arguments().get("new") instanceof Double is
                            ? Math.abs(was - is)
                            : 0;
                    error(
                            Breakage.Kind.LIMIT,
                            stat,
                            "the stat \"" + stat + "\" no longer holds what was saved: " + part.apply("old")
                                    + " becomes " + part.apply("new"),
                            null,
                            change);
                }
                case NOTICE + "replaced" ->
                    error(
                            Breakage.Kind.STAT,
                            part.apply("to"),
                            "renaming \"" + part.apply("from") + "\" overwrites what was saved as \"" + part.apply("to")
                                    + '"',
                            null,
                            0);
                case NOTICE + "closed" -> closed(notice, part.apply("page"));
                case NOTICE + "removed" ->
                    warn(
                            Breakage.Kind.MOD,
                            part.apply("mod"),
                            "the mod \"" + part.apply("mod")
                                    + "\" no longer plays, so what a save holds of it lies dormant",
                            null);
                default -> {}
            }
        }

        private void dropped(String part) {
            if (part.contains("/")) {
                error(
                        Breakage.Kind.SLICE,
                        part,
                        "the slice \"" + part + "\" is gone or has another shape, so a save loses it",
                        null,
                        0);
            } else if (stats.contains(part)) {
                error(
                        Breakage.Kind.STAT,
                        part,
                        "the stat \"" + part + "\" cannot hold what was saved, so it starts afresh",
                        starts.containsKey(part) ? null : entryIn(part),
                        0);
            } else {
                RenameGuess.Lost lost = guess.stat(part);
                Double start = starts.get(part);
                boolean moved = start != null && saved.view().get(Stat.named(part)) != start;
                error(
                        Breakage.Kind.STAT,
                        lost.name(),
                        "the stat \"" + lost.name() + "\" is gone, so a save loses it",
                        lost.renames(),
                        moved ? 1 : 0);
            }
        }

        /** The rename of the entry that a stat holds. */
        private @Nullable String entryIn(String stat) {
            return older.stats().stream()
                    .filter(old -> old.name().equals(stat))
                    .findFirst()
                    .map(old -> guess.word(saved.view().word(old)))
                    .orElse(null);
        }

        private void closed(Text notice, String page) {
            if (!pages.contains(page)) {
                error(
                        Breakage.Kind.PAGE,
                        page,
                        "the page \"" + page + "\" is gone, so it closes in a save that has it open",
                        guess.page(page),
                        0);
            } else if (!Moment.load(older, save).notices().contains(notice)) {
                error(
                        Breakage.Kind.PAGE,
                        page,
                        "the page \"" + page
                                + "\" cannot be shown from what was saved, so it closes in a save that has it open",
                        null,
                        0);
            }
        }

        void timers(Game loaded) {
            List<Event> before = older.inspector().timers(saved);
            List<Event> after = today.inspector().timers(loaded);
            for (int i = 0; i < after.size(); i++) {
                Event timer = after.get(i);
                // Renames keep the order. Only the timers of a mod that is gone drop out of it.
                Event was = before.size() == after.size() ? before.get(i) : timer;
                if (!today.inspector().hears(timer) && older.inspector().hears(was)) {
                    lost(timer);
                }
            }
        }

        private void lost(Event timer) {
            List<String> about = strings(timer.payload())
                    .flatMap(id -> gone.getOrDefault(id, List.of()).stream())
                    .toList();
            if (about.isEmpty()) {
                error(
                        Breakage.Kind.TIMER,
                        timer.id(),
                        "a saved timer for the event \"" + timer.id()
                                + "\" is lost: nothing hears it with what it carries",
                        guess.event(timer.id()),
                        0);
            } else {
                String entry = about.get(0);
                error(
                        Breakage.Kind.TIMER,
                        entry,
                        "a saved timer for \"" + entry + "\" is lost: that entry is gone",
                        guess.entry(entry),
                        0);
            }
        }

        void profile(Game loaded) {
            Data lasting = loaded.profile().stats();
            saved.profile().stats().names().stream()
                    .filter(stat -> stats.contains(stat) && lasting.get(stat) == null)
                    .forEach(stat -> error(
                            Breakage.Kind.PROFILE,
                            stat,
                            "the stat \"" + stat + "\" is no longer lasting, so a profile loses it",
                            null,
                            0));
        }

        /** Only its plugin knows what a stale id does. A count of an entry that is simply gone does no harm. */
        void slice(String path, Object plain) {
            Data slice = (Data) plain;
            boolean counters = slice.names().equals(List.of("counts"));
            strings(slice)
                    .distinct()
                    .flatMap(id -> gone.getOrDefault(id, List.of()).stream())
                    .forEach(entry -> {
                        String renames = guess.entry(entry);
                        if (renames != null || !counters) {
                            warn(
                                    Breakage.Kind.ENTRY,
                                    entry,
                                    "the entry \"" + entry + "\" is gone, but a save still names it in " + path,
                                    renames);
                        }
                    });
        }

        private void error(Breakage.Kind kind, String subject, String what, @Nullable String renames, double weight) {
            sink.add(
                    new Breakage(kind, subject, Problem.error(mod, null, advised(what, renames)), renames, save, null),
                    weight);
        }

        private void warn(Breakage.Kind kind, String subject, String what, @Nullable String renames) {
            sink.add(
                    new Breakage(
                            kind, subject, Problem.warning(mod, null, advised(what, renames)), renames, save, null),
                    0);
        }

        private String advised(String what, @Nullable String renames) {
            return renames == null ? what : what + ". If it was renamed, add this to mod.json: " + renames;
        }
    }
}
