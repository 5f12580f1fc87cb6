package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Field;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.world.Merge;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kind {@code stats}. */
final class Stats {
    static final String KIND = "stats";

    record Entry(
            @Nullable Node start,
            @Nullable String of,
            @Nullable Double min,
            @Nullable Double max,
            boolean fraction,
            boolean hidden,
            boolean lasting,
            @Field(fallback = "\"max\"") Merge merge,
            @Nullable Phrase label,
            @Field(refers = Field.ASSETS) @Nullable String icon,
            Panel.@Nullable Format format) {}

    private Stats() {}

    /** Gives every stat its slot, and returns how to show those that are not hidden. */
    static List<Function<WorldView, Panel.Row>> declare(
            Linker linker, Binder binder, Outline outline, WordPanel words) {
        List<Function<WorldView, Panel.Row>> rows = new ArrayList<>();
        Map<String, StatSlot> stats = outline.rulebook.stats;
        binder.ordered(KIND, Entry.class).forEach((name, node) -> {
            Site site = linker.site(KIND, name);
            String owner = node.key().mod();
            int index = stats.size();
            // A stat with a mistake is still declared, so that the formulas that use it are not blamed too.
            Object start =
                    node.isObject() ? node.fields().getOrDefault("start", node).value() : null;
            StatSlot broken = new StatSlot(
                    name, index, owner, new StatSlot.Range(start instanceof Boolean, false, 0, 0, 0), null);
            boolean holdsEntry = node.isObject() && node.field("of") != null;
            broken.wording = holdsEntry || start instanceof String
                    ? new StatSlot.Wording(0, "", null, holdsEntry ? "" : null)
                    : null;
            stats.put(name, broken);
            Entry entry = binder.bind(Entry.class, node, site);
            if (entry != null) {
                linker.findings.attempt(site.entry(), () -> {
                    checkName(name, node);
                    StatSlot stat = slot(name, index, owner, entry, entry.start(), node, outline);
                    stats.put(name, stat);
                    if (entry.of() == null
                            && start instanceof String word
                            && word.matches("(?i)-?[\\d.]+|true|false")) {
                        linker.findings.warnings.add(requireNonNull(entry.start())
                                .at()
                                .warning("in quotes, this is a word. For a number or a flag, leave them out"));
                    }
                    Phrase label = labelOr(entry.label(), name);
                    if (!entry.hidden() && stat.wording != null) {
                        words.show(name, label, node.key(), site);
                    } else if (!entry.hidden()) {
                        outline.labels.put(name, label);
                        outline.shown.add(stat);
                        rows.add(view -> row(stat, entry, label.text(view), view));
                    }
                });
            }
        });
        return rows;
    }

    static void checkName(String name, Node node) {
        if (!Parser.isName(name)) {
            throw node.key()
                    .mistake("formulas could not use the name " + Spelling.quote(name)
                            + ". Use letters, digits and _, start with a letter, and avoid keywords");
        }
    }

    static void checkFree(String name, Node node, Rulebook rules) {
        StatSlot stat = rules.stats.get(name);
        if (stat != null) {
            throw node.key()
                    .mistake(stat.owner() + " has " + (stat.fixed ? "an option" : "a stat") + " named "
                            + Spelling.quote(name) + " too. Rename one");
        }
    }

    static void holdWord(
            StatSlot stat, String start, @Nullable Set<String> allowed, @Nullable String of, Rulebook rules) {
        stat.wording = new StatSlot.Wording(rules.words.size(), start, allowed, of);
        rules.words.add(start);
    }

    static Phrase labelOr(@Nullable Phrase label, String name) {
        return label != null ? label : (view, given) -> Text.verbatim(name);
    }

    /** A stat as it is declared, but with a start that may be an entry's own. Throws a {@link Mistake}. */
    static StatSlot slot(
            String name, int index, String owner, Entry entry, @Nullable Node given, Node node, Outline outline) {
        Object declared = entry.start() == null ? null : entry.start().value();
        Merge merge = entry.lasting() ? entry.merge() : null;
        if (entry.of() == null && !(declared instanceof String)) {
            return new StatSlot(
                    name, index, owner, range(name, declared instanceof Boolean, entry, given, node), merge);
        } else if (entry.min() != null || entry.max() != null || entry.fraction() || entry.format() != null) {
            throw requireNonNullElse(entry.start(), node)
                    .at()
                    .mistake(
                            "a stat that holds a word or an entry has no \"min\", \"max\", \"fraction\" or \"format\". For a number, leave out the quotes and any words");
        }
        Set<String> allowed = null;
        String start = given == null ? Entities.NONE : word(given);
        if (entry.of() != null) {
            Entities of = outline.collection(
                    entry.of(), requireNonNullElse(node.field("of"), node).at());
            allowed = of.admitted;
            if (given != null && !of.admits(start)) {
                of.place(start, given.at());
            }
        }
        StatSlot stat = new StatSlot(
                name,
                index,
                owner,
                new StatSlot.Range(false, true, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
                merge);
        holdWord(stat, start, allowed, entry.of(), outline.rulebook);
        return stat;
    }

    static String word(Node node) {
        String word = node.string();
        if (word.codePointCount(0, word.length()) > StatSlot.LONGEST_WORD) {
            throw node.at().mistake("a word has at most " + StatSlot.LONGEST_WORD + " characters");
        }
        return word;
    }

    private static StatSlot.Range range(String name, boolean flag, Entry entry, @Nullable Node given, Node node) {
        double start = given == null ? 0 : flag ? (given.flag() ? 1 : 0) : given.number();
        double min = requireNonNullElse(entry.min(), Double.NEGATIVE_INFINITY);
        double max = requireNonNullElse(entry.max(), Double.POSITIVE_INFINITY);
        if (start < min || start > max) {
            throw node.at().mistake("the \"start\" of " + name + " is not between its \"min\" and its \"max\"");
        }
        if (!entry.fraction() && (start != Math.rint(start) || min != Math.rint(min) || max != Math.rint(max))) {
            throw node.at().mistake(name + " holds whole numbers. For others, add \"fraction\": true");
        }
        return new StatSlot.Range(flag, entry.fraction(), start + 0.0, min + 0.0, max + 0.0);
    }

    static Panel.Row row(StatSlot stat, Entry entry, Text label, WorldView view) {
        Panel.Format natural = entry.fraction() ? Panel.Format.DECIMAL : Panel.Format.WHOLE;
        return new Panel.Row(
                stat.name(),
                label,
                entry.icon(),
                stat.flag() ? Panel.Format.FLAG : requireNonNullElse(entry.format(), natural),
                Breakdown.of(view.get(stat)),
                entry.max() == null ? null : Breakdown.of(entry.max()));
    }
}
