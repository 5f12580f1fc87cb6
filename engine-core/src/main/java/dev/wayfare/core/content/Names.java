package dev.wayfare.core.content;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Field;
import dev.wayfare.api.Page;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Column;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a formula or a field can name while mods are loading. */
final class Names implements Symbols {
    final EventNames events = new EventNames();
    final Runs runs = new Runs();
    final Seams seams = new Seams();
    final Values values;
    final Claims claims;

    private final Outline outline;
    private final Entries entries;
    final Pages pages;
    private final Linker linker;
    private final Influence influence;
    private final Set<String> assets = new HashSet<>();

    Names(Lineup lineup, Outline outline, Entries entries, Pages pages, Values values, Linker linker, Claims claims) {
        this.claims = claims;
        this.outline = outline;
        this.entries = entries;
        this.pages = pages;
        this.values = values;
        this.linker = linker;
        influence = new Influence(lineup);
        outline.rulebook.culprits = influence;
        lineup.members().forEach(mod -> assets.addAll(mod.payload().assets().keySet()));
    }

    StatSlot stat(String name, Spot use) {
        StatSlot stat = rules().stats.get(name);
        if (stat == null) {
            throw Mistake.unknown(
                    use, Cause.Kind.NO_STAT, "stat", name, rules().stats.keySet());
        }
        return stat;
    }

    @Override
    public Rulebook rules() {
        return outline.rulebook;
    }

    @Override
    public @Nullable Code value(String name, Scope scope, Spot use, Reads reads) {
        return values.use(name, scope, use, reads, this);
    }

    @Override
    public Set<String> names() {
        Set<String> names = new HashSet<>(rules().stats.keySet());
        names.addAll(values.names());
        return names;
    }

    @Override
    public Map<String, Routine> functions() {
        return outline.functions;
    }

    @Override
    public Map<String, Routine> verbs() {
        return outline.verbs;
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
    public void emitted(String event, Map<String, Type> fields, Spot use) {
        claims.use(Claims.EVENTS + event, "(content)");
        events.emitted(event, fields, use);
    }

    @Override
    public void emittedInstead(String event, Spot use) {
        events.emittedInstead(event, use);
    }

    @Override
    public Map<String, Entities> collections() {
        return outline.collections;
    }

    @Override
    public void runs(Column.Effects column, int place, Spot use) {
        runs.note(column, place, use);
    }

    @Override
    public Optional<StatSlot> tally(String page, @Nullable String choice, Spot use) {
        if (!outline.ids.getOrDefault(Pages.KIND, Set.of()).contains(page)) {
            return Optional.empty();
        } else if (choice != null) {
            entries.require(Pages.KIND + "/choices", page, choice, use);
        }
        return Optional.of(pages.get(page).tallies.start(choice, rules()));
    }

    boolean hasAsset(String path) {
        return assets.contains(path);
    }

    String suggestAsset(String path) {
        return Spelling.suggest(path, assets);
    }

    @Override
    public void refer(String kind, String within, String id, Spot use) {
        if (kind.equals(Field.EVENTS)) {
            events.heard(id, use);
        } else if (!kind.equals(Field.ASSETS)) {
            entries.require(kind, within, id, use);
        } else if (!assets.contains(id)) {
            linker.findings.warnings.add(
                    use.warning("no mod has " + Spelling.quote(id) + " under assets/." + suggestAsset(id)));
        }
    }

    @Override
    public void read(Spot formula, String name) {
        influence.read(formula, requireNonNullElse(linker.entry(), Site.CODE), name);
    }
}
