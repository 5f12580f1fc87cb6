package dev.wayfare.core.content;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Field;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.api.WorldView;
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
            @Field(fallback = "0") Node start,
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
    static List<Function<WorldView, Panel.Row>> declare(Linker linker, Binder binder, Outline outline) {
        List<Function<WorldView, Panel.Row>> rows = new ArrayList<>();
        Map<String, StatSlot> stats = outline.rulebook.stats;
        binder.ordered(KIND, Entry.class).forEach((name, node) -> {
            Site site = linker.site(KIND, name);
            String owner = node.key().mod();
            int index = stats.size();
            // A stat with a mistake is still declared, so that the formulas that use it are not blamed too.
            boolean flag =
                    node.isObject() && node.fields().getOrDefault("start", node).value() instanceof Boolean;
            stats.put(name, new StatSlot(name, index, owner, new StatSlot.Range(flag, false, 0, 0, 0), null));
            Entry entry = binder.bind(Entry.class, node, site);
            if (entry != null) {
                linker.findings.attempt(site.entry(), () -> {
                    checkName(name, node);
                    StatSlot stat = slot(name, index, owner, flag, entry, node);
                    stats.put(name, stat);
                    if (!entry.hidden()) {
                        Phrase label = labelOr(entry.label(), name);
                        outline.labels.put(name, label);
                        outline.shown.add(stat);
                        rows.add(view -> row(stat, entry, label, view));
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

    static void holdWord(StatSlot stat, String start, @Nullable Set<String> allowed, Rulebook rules) {
        stat.wording = new StatSlot.Wording(rules.words.size(), start, allowed);
        rules.words.add(start);
    }

    static Phrase labelOr(@Nullable Phrase label, String name) {
        return label != null ? label : (view, given) -> Text.verbatim(name);
    }

    private static StatSlot slot(String name, int index, String owner, boolean flag, Entry entry, Node node) {
        double start = flag ? (entry.start().flag() ? 1 : 0) : entry.start().number();
        double min = requireNonNullElse(entry.min(), Double.NEGATIVE_INFINITY);
        double max = requireNonNullElse(entry.max(), Double.POSITIVE_INFINITY);
        if (start < min || start > max) {
            throw node.at().mistake("the \"start\" of " + name + " is not between its \"min\" and its \"max\"");
        }
        if (!entry.fraction() && (start != Math.rint(start) || min != Math.rint(min) || max != Math.rint(max))) {
            throw node.at().mistake(name + " holds whole numbers. For others, add \"fraction\": true");
        }
        return new StatSlot(
                name,
                index,
                owner,
                new StatSlot.Range(flag, entry.fraction(), start + 0.0, min + 0.0, max + 0.0),
                entry.lasting() ? entry.merge() : null);
    }

    private static Panel.Row row(StatSlot stat, Entry entry, Phrase label, WorldView view) {
        Panel.Format natural = entry.fraction() ? Panel.Format.DECIMAL : Panel.Format.WHOLE;
        return new Panel.Row(
                stat.name(),
                label.text(view),
                entry.icon(),
                stat.flag() ? Panel.Format.FLAG : requireNonNullElse(entry.format(), natural),
                Breakdown.of(view.get(stat)),
                entry.max() == null ? null : Breakdown.of(entry.max()));
    }
}
