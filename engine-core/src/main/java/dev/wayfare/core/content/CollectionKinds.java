package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Phrase;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Column;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The kind {@code collections}, and the entries of each. An entry's stats are ordinary ones, and all else of it is constant. */
public final class CollectionKinds {
    public static final String KIND = "collections";

    private static final Set<String> ENGINES =
            Set.of(KIND, Stats.KIND, Values.KIND, Pages.KIND, Rules.KIND, Options.KIND, HostEvents.KIND, "mod");
    private static final int DEEPEST_VALUE = 64;

    /** A collection, with its declaration as it is written and its entries as they are. */
    record Declared(Entities entities, Node node, Map<String, Node> entries) {
        String id() {
            return entities.id;
        }

        Node entry(String id) {
            return requireNonNull(entries.get(id));
        }
    }

    private final Linker linker;
    private final Binder binder;
    private final Outline outline;
    private final Entries entries;
    private final Names names;
    private final List<Declared> declared = new ArrayList<>();
    private final Map<String, CollectionEntry> bound = new HashMap<>();
    private final List<String> compiling = new ArrayList<>();

    CollectionKinds(Linker linker, Binder binder, Outline outline, Entries entries, Names names) {
        this.linker = linker;
        this.binder = binder;
        this.outline = outline;
        this.entries = entries;
        this.names = names;
    }

    /** Finds the collections and their entries. Call it first, since a stat may hold an entry. */
    void find() {
        binder.ordered(KIND, CollectionEntry.class)
                .forEach((id, node) -> linker.findings.attempt(Site.entry(KIND, id), () -> {
                    Stats.checkName(id, node);
                    if (ENGINES.contains(id)
                            || ConstantFields.TYPES.contains(id)
                            || !id.equals(id.toLowerCase(Locale.ROOT))) {
                        throw node.key()
                                .mistake(
                                        "a collection is named as its file is, in small letters, and not as one of the engine's kinds or types");
                    }
                    Map<String, Node> written = entries.peek(id);
                    written.entrySet().removeIf(entry -> !isEntry(id, entry.getKey(), entry.getValue()));
                    Entities entities = new Entities(id, written.keySet());
                    outline.collections.put(id, entities);
                    outline.rulebook.collections.add(id);
                    declared.add(new Declared(entities, node, written));
                }));
    }

    private boolean isEntry(String kind, String id, Node node) {
        if (!node.isObject()) {
            linker.findings.add(Site.entry(kind, id), node.expected("an object in { }"));
        } else if (!id.matches("[^\\p{Cc}]{1,200}")) {
            linker.findings.add(
                    Site.entry(kind, id), node.key().mistake("an entry's id is one line of 1 to 200 characters"));
        } else {
            return true;
        }
        return false;
    }

    /** Declares their stats, values and panels. Call it before any plugin asks for a counter. */
    void declare() {
        for (Declared collection : declared) {
            Site site = linker.site(KIND, collection.id()).nested();
            site.links().add(scope -> scope.with(Entities.SELF, collection.entities().entry));
            int errors = linker.findings.errors.size();
            Node panel = collection.node().isObject() ? collection.node().field("panel") : null;
            Node heading = panel != null && panel.isObject() ? panel.field("title") : null;
            Phrase title = heading == null
                    ? null
                    : binder.bind(
                            Phrase.class,
                            heading,
                            linker.site(KIND, collection.id()).child("panel").child("title"));
            Node rest = heading == null
                    ? collection.node()
                    : collection
                            .node()
                            .with(
                                    "panel",
                                    requireNonNull(panel).with("title", new Node(null, heading.at(), heading.key())));
            CollectionEntry entry = binder.bind(CollectionEntry.class, rest, site);
            if (entry != null) {
                bound.put(collection.id(), entry);
                checkNames(collection, site);
                entry.stats()
                        .forEach((name, stat) ->
                                linker.findings.attempt(site.entry(), () -> stat(collection, name, stat)));
                entry.values().forEach((name, formula) -> value(collection.entities(), name, formula, site));
                if (entry.panel() != null) {
                    linker.findings.attempt(
                            site.entry(),
                            () -> new CollectionPanel(collection, entry, title, site, linker, names).show());
                }
            }
            collection.entities().broken = linker.findings.errors.size() > errors;
        }
    }

    private void checkNames(Declared collection, Site site) {
        Set<String> taken = new HashSet<>(Set.of("id"));
        for (String group : List.of("fields", "stats", "values")) {
            Node members = collection.node().field(group);
            (members == null ? Map.<String, Node>of() : members.fields())
                    .forEach((name, node) -> linker.findings.attempt(site.entry(), () -> {
                        Stats.checkName(name, node);
                        if (!taken.add(name)) {
                            throw node.key()
                                    .mistake("each entry already has a field, a stat or a value named "
                                            + Spelling.quote(name) + ". Rename one");
                        }
                    }));
        }
    }

    private void stat(Declared collection, String name, Stats.Entry stat) {
        Rulebook rules = outline.rulebook;
        Node written =
                requireNonNull(requireNonNull(collection.node().field("stats")).field(name));
        String owner = written.key().mod();
        Type type = names.typeOf(Stats.slot(name, -1, owner, stat, stat.start(), written, outline));
        List<StatSlot> slots = new ArrayList<>();
        for (String id : collection.entities().ids) {
            String path = collection.id() + "." + id + "." + name;
            Node own = collection.entry(id).field(name);
            StatSlot slot = null;
            try {
                slot = own == null
                        ? null
                        : Stats.slot(
                                path,
                                rules.stats.size(),
                                owner,
                                stat,
                                own,
                                new Node(Map.of(), own.at(), own.key()),
                                outline);
            } catch (Mistake mistake) {
                linker.findings.add(Site.entry(collection.id(), id), mistake);
            }
            slot = slot != null
                    ? slot
                    : Stats.slot(path, rules.stats.size(), owner, stat, stat.start(), written, outline);
            slot.coOwner = collection.entry(id).key().mod();
            rules.stats.put(path, slot);
            slots.add(slot);
        }
        collection.entities().columns.put(name, new Column.Stats(type, slots));
    }

    private void value(Entities entities, String name, Node formula, Site site) {
        String path = entities.id + "." + name;
        List<Code> compiled = new ArrayList<>(1);
        Set<String> tried = new HashSet<>(1);
        Reads reads = new Reads();
        Function<Spot, Code> code = use -> {
            if (compiling.contains(path) || compiling.size() > DEEPEST_VALUE) {
                throw use.mistake("values depend on each other in a cycle, or more than " + DEEPEST_VALUE + " deep: "
                        + String.join(" -> ", compiling) + " -> " + path);
            } else if (tried.add(path)) {
                compiling.add(path);
                linker.within(
                        site.entry(),
                        () -> compiled.add(new Compiler(names, Scope.EMPTY, formula.at(), reads)
                                .with(Entities.SELF, entities.entry)
                                .compile(Parser.formula(formula))
                                .finite(formula.at())));

                compiling.remove(path);
            }
            return compiled.stream()
                    .findFirst()
                    .orElseThrow(() ->
                            use.mistake("this value has a mistake").lacking(Cause.Kind.BROKEN_VALUE, name, List.of()));
        };
        entities.columns.putIfAbsent(name, new Column.Computed(code, reads));
        linker.later(site, scope -> requireNonNull(code.apply(formula.key())));
    }

    /** Binds the entries' fields. Call it once the plugins have read their kinds, since a collection may add to one. */
    void bindFields() {
        ConstantFields fields = new ConstantFields(linker, binder, outline, names.runs);
        for (Declared collection : declared) {
            CollectionEntry entry = bound.get(collection.id());
            boolean ours = !outline.kinds.containsKey(collection.id());
            if (ours) {
                outline.ids.put(collection.id(), entries.read(collection.id()).keySet());
            }
            if (entry == null) {
                binder.excuse(collection.id());
                continue;
            }
            entry.fields().forEach((name, part) -> fields.bind(collection, name, part));
            Set<String> own = new LinkedHashSet<>(entry.fields().keySet());
            own.addAll(entry.stats().keySet());
            outline.collected.put(collection.id(), own);
            if (ours) {
                collection.entries().forEach((id, node) -> binder.noteExtras(collection.id(), id, node, own));
            } else {
                fields.borrow(collection.entities());
            }
        }
    }
}
