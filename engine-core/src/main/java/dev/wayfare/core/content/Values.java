package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Panel;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kind {@code values}. Each is compiled when it is first used, and sees the dotted names of that user. */
final class Values {
    static final String KIND = "values";
    static final String BASE = "base";

    private static final int DEPTH = 64;

    private final Linker linker;
    private final Outline outline;
    private final Entries written;
    private final Templates templates;
    private final Memos memos;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, Value.Entry> entries = new HashMap<>();
    private final Map<String, Value> compiled;
    private final List<String> compiling = new ArrayList<>();
    private final Set<String> readByValues = new HashSet<>();

    Values(Linker linker, Outline outline, Entries written, Templates templates, Memos memos) {
        this.outline = outline;
        this.written = written;
        this.templates = templates;
        this.memos = memos;
        compiled = outline.values;
        this.linker = linker;
    }

    /** Rewrites a bare formula, as a value or as a term, in the long form that patches can add to. */
    static Node spellOut(Node node) {
        if (node.value() == null) {
            return node;
        }
        if (!node.isObject()) {
            return spellOut(wrap(node, Map.of("terms", wrap(node, Map.of(BASE, node)))));
        }
        Node terms = node.field("terms");
        if (terms == null || !terms.isObject()) {
            return node;
        }
        Map<String, Node> spelt = new LinkedHashMap<>(terms.members());
        spelt.replaceAll(
                (id, term) -> term.value() == null || term.isObject() ? term : wrap(term, Map.of("add", term)));
        Map<String, Node> members = new LinkedHashMap<>(node.members());
        members.put("terms", wrap(terms, spelt));
        return wrap(node, members);
    }

    private static Node wrap(Node place, Map<String, Node> members) {
        return new Node(members, place.at(), place.key());
    }

    /** Binds every value, and returns how to show those that ask to be. */
    List<Function<WorldView, Optional<Panel.Row>>> declare(Binder binder, Fields fields) {
        List<Function<WorldView, Optional<Panel.Row>>> rows = new ArrayList<>();
        nodes.putAll(binder.ordered(KIND, Value.Entry.class));
        nodes.forEach((name, node) -> {
            Site site = linker.site(KIND, name);
            linker.findings.attempt(site.entry(), () -> checkName(name, node));
            Value.Entry entry = binder.bind(Value.Entry.class, node, site);
            if (entry == null) {
                return;
            }
            entries.put(name, entry);
            if (entry.label() != null) {
                outline.labels.put(name, entry.label());
            }
            Node shown = node.field("shown");
            if (shown != null && Parser.isName(name)) {
                Formula amount = fields.formula(new Node(name, shown.key(), shown.key()), site);
                rows.add(view ->
                        entry.shown().holds(view) ? Optional.of(row(name, entry, amount, view)) : Optional.empty());
            }
        });
        return rows;
    }

    private void checkName(String name, Node node) {
        Stats.checkName(name, node);
        Stats.checkFree(name, node, outline.rulebook);
    }

    private static Panel.Row row(String name, Value.Entry entry, Formula amount, WorldView view) {
        return new Panel.Row(
                name,
                Stats.labelOr(entry.label(), name).text(view),
                entry.icon(),
                entry.format(),
                amount.explain(view, Data.EMPTY),
                entry.of() == null ? null : entry.of().explain(view, Data.EMPTY));
    }

    Set<String> names() {
        return nodes.keySet();
    }

    @Nullable
    Value get(String name) {
        return compiled.get(name);
    }

    /** See {@link Symbols#value}. */
    @Nullable
    Code use(String name, Scope scope, Spot use, Reads reads, Symbols names) {
        Node node = nodes.get(name);
        if (node == null) {
            return null;
        }
        if (compiling.contains(name)) {
            String cycle = String.join(" -> ", compiling.subList(compiling.indexOf(name), compiling.size()));
            throw use.mistake("values depend on each other in a cycle: " + cycle + " -> " + name);
        }
        Value value = compiled.get(name);
        if (compiling.size() + (value == null ? 1 : value.depth) > DEPTH) {
            throw use.mistake("values are nested more than " + DEPTH + " deep here, which is the limit");
        }
        if (value == null) {
            value = compile(name, node, scope, names);
        }
        if (value.code == null) {
            throw use.mistake("this value has a mistake").lacking(Cause.Kind.BROKEN_VALUE, name, List.of());
        }
        if (!compiling.isEmpty()) {
            readByValues.add(name);
            Value user = requireNonNull(compiled.get(compiling.get(compiling.size() - 1)));
            user.depth = Math.max(user.depth, value.depth + 1);
        }
        if (!value.scope.needs().isEmpty()) {
            templates.use("value", name, value.scope.needs(), scope, use, linker.entry());
            value.scope.needs().keySet().forEach(scope::use);
        }
        reads.add(value.reads);
        return value.code;
    }

    private Value compile(String name, Node node, Scope user, Symbols names) {
        // A local must not capture a stat's name inside a value, so only dotted names and entries are passed in.
        Map<String, Type> dotted = user.visible();
        dotted.entrySet()
                .removeIf(given -> !given.getKey().contains(".")
                        && (!given.getValue().isEntry()
                                || nodes.containsKey(given.getKey())
                                || outline.rulebook.stats.containsKey(given.getKey())));
        Value value = new Value(new Scope(Map.of(), dotted, new HashMap<>()));
        compiled.put(name, value);
        Value.Entry entry = entries.get(name);
        if (entry != null) {
            compiling.add(name);
            memos.keeping(
                    true,
                    () -> linker.within(
                            KIND + "/" + name, () -> value.compile(entry, node.at(), linker, names, memos)));
            compiling.remove(compiling.size() - 1);
        }
        return value;
    }

    /** Checks the values that nothing uses. */
    void linkTheRest(Symbols names, Lineup lineup) {
        Set<String> orphans = new HashSet<>();
        Set<String> unused = new LinkedHashSet<>(nodes.keySet());
        unused.removeAll(compiled.keySet());
        for (String name : unused) {
            Node node = requireNonNull(nodes.get(name));

            linker.within(KIND + "/" + name, () -> use(name, Scope.EMPTY, node.key(), new Reads(), names));
            if (written.mayBeOrphaned(node)) {
                orphans.add(KIND + "/" + name);
            }
        }
        linker.findings.excuse(orphans, Set.of(Cause.Kind.NO_NAME));
        unused.removeAll(readByValues);
        if (linker.findings.errors.isEmpty()) {
            unused.forEach(name -> warnUnread(name, requireNonNull(nodes.get(name)), unused, lineup));
        }
    }

    /** A misspelt patch makes a new value that nothing reads. A setting may have some that only its host reads. */
    private void warnUnread(String name, Node node, Set<String> unused, Lineup lineup) {
        if (lineup.member(node.key().mod()).addOn() && !written.mayBeOrphaned(node)) {
            List<String> read = nodes.keySet().stream()
                    .filter(other -> !unused.contains(other))
                    .toList();
            linker.findings.warnings.add(node.key()
                    .warning("nothing reads or shows the value " + Spelling.quote(name) + "."
                            + Spelling.nearest(name, read)
                                    .map(meant -> " Did you mean " + Spelling.quote(meant) + "?")
                                    .orElse("")));
        }
    }
}
