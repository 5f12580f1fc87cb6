package dev.wayfare.lab;

import dev.wayfare.api.Engine;
import dev.wayfare.api.Inspector;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What happened within the games of an audit. */
public final class Trace {
    /** How often an entry came up: in so many steps, of so many games. */
    public static final class Entry {
        long times;
        long games;
        private long lastStep;
        private long lastGame;

        Entry() {}

        public long times() {
            return times;
        }

        public long games() {
            return games;
        }
    }

    /** A choice on a page. An action counts as a choice on the page {@code (actions)}. */
    public record Pick(String page, String choice) implements Comparable<Pick> {
        @Override
        public int compareTo(Pick other) {
            return page.equals(other.page) ? choice.compareTo(other.choice) : page.compareTo(other.page);
        }
    }

    /** What changed a stat. The entry is empty for a plugin's own code. */
    public record Source(String stat, String mod, String entry) implements Comparable<Source> {
        private static final Comparator<Source> ORDER =
                Comparator.comparing(Source::stat).thenComparing(Source::mod).thenComparing(Source::entry);

        @Override
        public int compareTo(Source other) {
            return ORDER.compare(this, other);
        }
    }

    /** What one source gave and took in all games together. Within a step only the net change counts. */
    public static final class Flow {
        final Sum gained = new Sum();
        final Sum lost = new Sum();

        Flow() {}

        public double gained() {
            return gained.over(1);
        }

        /** It is not below 0. */
        public double lost() {
            return lost.over(1);
        }
    }

    final Timeline timeline;
    final Ledger ledger;

    /** How many games and steps it has begun to follow, which tells one from the next. */
    long games;

    long steps;

    /** Finds the tally of a page and a choice faster than the sorted map does. */
    private final Map<String, Map<String, ChoiceTally>> found = new HashMap<>();

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** The entries that only play has made known. They are sorted, so that the order of the games never shows. */
    private final Map<String, Entry> unlisted = new TreeMap<>();

    private final Map<Pick, ChoiceTally> choices = new TreeMap<>();
    private final Map<Source, Flow> flows = new TreeMap<>();

    Trace(Engine engine) {
        Inspector inspector = engine.inspector();
        timeline = new Timeline(engine);
        ledger = new Ledger(inspector.starts());
        inspector.entries().forEach(id -> entries.put(id, new Entry()));
        inspector.choices().forEach((page, ids) -> ids.forEach(id -> choice(new Pick(page, id))));
    }

    Entry entry(String id) {
        Entry listed = entries.get(id);
        return listed != null ? listed : unlisted.computeIfAbsent(id, unused -> new Entry());
    }

    /** Counts an entry, once in a step. */
    void cite(String id) {
        Entry entry = entry(id);
        entry.times += entry.lastStep == steps ? 0 : 1;
        entry.games += entry.lastGame == games ? 0 : 1;
        entry.lastStep = steps;
        entry.lastGame = games;
    }

    ChoiceTally choice(String page, String choice) {
        Map<String, ChoiceTally> ofPage = found.computeIfAbsent(page, unused -> new HashMap<>());
        ChoiceTally tally = ofPage.get(choice);
        if (tally == null) {
            tally = choice(new Pick(page, choice));
            ofPage.put(choice, tally);
        }
        return tally;
    }

    /** A choice for one entry of a collection counts as the choice that is written. */
    private ChoiceTally choice(Pick pick) {
        int slash = pick.choice().indexOf('/');
        ChoiceTally written = slash < 0 || choices.containsKey(pick)
                ? null
                : choices.get(new Pick(pick.page(), pick.choice().substring(0, slash)));
        if (written != null) {
            return written;
        }
        return choices.computeIfAbsent(pick, unused -> new ChoiceTally());
    }

    Flow flow(Source source) {
        return flows.computeIfAbsent(source, unused -> new Flow());
    }

    void addAll(Trace other) {
        other.entries().forEach((id, entry) -> {
            entry(id).times += entry.times;
            entry(id).games += entry.games;
        });
        other.choices.forEach((pick, tally) -> choice(pick).addAll(tally));
        other.flows.forEach((source, flow) -> {
            flow(source).gained.addAll(flow.gained);
            flow(source).lost.addAll(flow.lost);
        });
        timeline.addAll(other.timeline);
    }

    void pass(Wire wire) {
        wire.eachText(entries().keySet(), id -> {
            Entry entry = entry(id);
            entry.times = wire.whole(entry.times);
            entry.games = wire.whole(entry.games);
        });
        wire.each(
                choices.keySet(),
                new Pick("", ""),
                pick -> new Pick(wire.text(pick.page()), wire.text(pick.choice())),
                pick -> choices.computeIfAbsent(pick, unused -> new ChoiceTally())
                        .pass(wire));
        wire.each(
                flows.keySet(),
                new Source("", "", ""),
                source -> new Source(wire.text(source.stat()), wire.text(source.mod()), wire.text(source.entry())),
                source -> {
                    flow(source).gained.pass(wire);
                    flow(source).lost.pass(wire);
                });
        timeline.pass(wire);
    }

    /** Every entry that can come up, by {@code KIND/ID}. */
    public Map<String, Entry> entries() {
        Map<String, Entry> all = new LinkedHashMap<>(entries);
        all.putAll(unlisted);
        return Collections.unmodifiableMap(all);
    }

    /** The entries that never came up. */
    public List<String> unseen() {
        return entries.keySet().stream().filter(id -> entry(id).times == 0).toList();
    }

    /** Every choice that content writes, and any other that was shown. */
    public Map<Pick, ChoiceTally> choices() {
        return Collections.unmodifiableMap(choices);
    }

    /** Where each stat's gains and losses came from. */
    public Map<Source, Flow> flows() {
        return Collections.unmodifiableMap(flows);
    }
}
