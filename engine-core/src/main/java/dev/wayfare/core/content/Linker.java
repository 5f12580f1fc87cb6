package dev.wayfare.core.content;

import dev.wayfare.api.EventKey;
import dev.wayfare.api.Field;
import dev.wayfare.api.GamePlugin;
import dev.wayfare.api.Page;
import dev.wayfare.api.Phrase;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.mods.Payload;
import dev.wayfare.core.text.Glossary;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the names in content, once every plugin has registered what it offers. */
final class Linker implements Symbols {
    final Lineup lineup;
    final Findings findings;
    final Entries entries;
    final Binder binder;
    final Templates templates;
    final Pages pages;
    final Values values;
    final Outline outline;
    final Glossary glossary = new Glossary();
    final Map<Class<?>, GamePlugin> plugins = new HashMap<>();

    /** The paths of the slices and rosters. */
    final Set<String> claimed = new HashSet<>();

    final List<Memo> memos = new ArrayList<>();
    final List<WeightedPool<?>> pools = new ArrayList<>();

    /** Whether the formulas being linked may keep their results. */
    boolean remembering = true;

    /** The links of entries that stand on their own, unlike pages and values, which are linked by their users. */
    final List<Site.Link> roots = new ArrayList<>();

    /** What to call each stat and value that a player may be told of. */
    final Map<String, Phrase> labels = new HashMap<>();

    final Map<String, Class<? extends Record>> events = new HashMap<>();

    /** The {@code kind/id} being linked. */
    @Nullable
    String entry;

    private final Rulebook rules;
    private final Map<String, Routine> functions = new HashMap<>();
    private final Map<String, Routine> verbs = new HashMap<>();
    private final Set<String> assets = new HashSet<>();
    private final List<Map.Entry<String, Spot>> heard = new ArrayList<>();

    Linker(Lineup lineup, Findings findings) {
        this.lineup = lineup;
        this.findings = findings;
        rules = new Rulebook(lineup.members().stream().map(Lineup.Member::id).toList(), lineup.setting());
        outline = new Outline(rules);
        entries = new Entries(lineup, findings);
        templates = new Templates(findings);
        pages = new Pages(this);
        values = new Values(this);
        binder = new Binder(this);
        Stream.of(EventKey.START, EventKey.TICK, EventKey.INPUT, EventKey.DIALOG_CLOSED, EventKey.CLOCK, EventKey.END)
                .forEach(event -> events.put(event.id(), event.payload()));
        for (Lineup.Member mod : lineup.members()) {
            assets.addAll(mod.payload().assets().keySet());
            for (Payload.Part file : mod.payload().languages()) {
                glossary.addFile(
                        file.node(),
                        file.name(),
                        lineup.rank(mod.id()),
                        bad -> findings.warnings.add(
                                bad.spot().warning("this translation is not used: " + bad.message())));
            }
        }
    }

    /** Leaves a job for when the site is linked. A mistake in it is noted against the site's entry. */
    void later(Site site, Consumer<Scope> job) {
        site.links().add(scope -> {
            within(site.entry(), () -> job.accept(scope));
            return scope;
        });
    }

    void within(@Nullable String linked, Runnable job) {
        String outer = entry;
        entry = linked;
        findings.attempt(linked, job);
        entry = outer;
    }

    StatSlot stat(String name, Spot use) {
        StatSlot stat = rules.stats.get(name);
        if (stat == null) {
            throw Mistake.unknown(use, Mistake.Lack.STAT, "stat", name, rules.stats.keySet());
        }
        return stat;
    }

    Scope withPayload(Scope scope, String event) {
        Class<? extends Record> payload = events.get(event);
        return payload == null ? scope : scope.with("event.", payload);
    }

    /** Lays out what games use. Call it once everything is linked. */
    void seal() {
        pages.seal();
        pools.forEach(WeightedPool::seal);
        memos.forEach(memo -> memo.seal(rules));
        rules.seal();
    }

    /** Warns of listeners that will never hear anything. */
    void checkEvents() {
        for (Map.Entry<String, Spot> listener : heard) {
            String event = listener.getKey();
            if (!events.containsKey(event) && !lineup.lacksPlugins(listener.getValue())) {
                findings.warnings.add(listener.getValue()
                        .warning("nothing emits the event " + Spelling.quote(event) + "."
                                + Spelling.suggest(event, events.keySet())));
            }
        }
    }

    @Override
    public Rulebook rules() {
        return rules;
    }

    @Override
    public @Nullable Code value(String name, Scope scope, Spot use, Reads reads) {
        return values.use(name, scope, use, reads);
    }

    @Override
    public Set<String> names() {
        Set<String> names = new HashSet<>(rules.stats.keySet());
        names.addAll(values.names());
        return names;
    }

    @Override
    public Map<String, Routine> functions() {
        return functions;
    }

    @Override
    public Map<String, Routine> verbs() {
        return verbs;
    }

    @Override
    public Page page(String id, Scope scope, Spot use) {
        return pages.use(id, scope, use);
    }

    @Override
    public void opened(String kind, String id, Spot use) {
        pages.openedByVerb(Site.entry(kind, id), use);
    }

    @Override
    public void ended(String ending) {
        outline.endings.add(ending);
    }

    @Override
    public void emitted(String event, Spot use) {
        Class<? extends Record> payload = events.putIfAbsent(event, EventKey.Nothing.class);
        if (payload != null && payload.getRecordComponents().length > 0) {
            throw use.mistake("the event " + Spelling.quote(event)
                    + " carries fields that only its plugin can fill. Emit an event of your own");
        }
    }

    @Override
    public void refer(String kind, String within, String id, Spot use) {
        if (kind.equals(Field.EVENTS)) {
            heard.add(Map.entry(id, use));
        } else if (!kind.equals(Field.ASSETS)) {
            entries.require(kind, within, id, use);
        } else if (!assets.contains(id)) {
            findings.warnings.add(
                    use.warning("no mod has " + Spelling.quote(id) + " under assets/." + Spelling.suggest(id, assets)));
        }
    }
}
