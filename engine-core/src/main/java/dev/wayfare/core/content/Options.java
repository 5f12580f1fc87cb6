package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Choice;
import dev.wayfare.api.Field;
import dev.wayfare.api.GameOption;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The kind {@code options}. Each is a stat that is set as a game begins, and never written. */
public final class Options {
    static final String KIND = "options";

    record Entry(
            @Field(name = "default") Node start,
            @Nullable Phrase label,
            @Nullable Double min,
            @Nullable Double max,
            boolean fraction,
            Map<String, Phrase> choices) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** Rewrites a list of choices as the object of ids and labels that patches can add to. */
    static Node spellOut(Node node) {
        Node choices = node.isObject() ? node.field("choices") : null;
        if (choices == null || choices.isObject()) {
            return node;
        }
        Map<String, Node> labelled = new LinkedHashMap<>();
        choices.items()
                .forEach(item -> labelled.put(word(item.value()), new Node(word(item.value()), item.at(), item.at())));
        return node.with("choices", new Node(labelled, choices.at(), choices.key()));
    }

    private static String word(@Nullable Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    void declare(Linker linker, Binder binder, Outline outline) {
        Rulebook rules = outline.rulebook;
        binder.ordered(KIND, Entry.class).forEach((name, node) -> {
            Site site = linker.site(KIND, name);
            Entry entry = binder.bind(Entry.class, node, site);
            linker.findings.attempt(site.entry(), () -> {
                Stats.checkName(name, node);
                Stats.checkFree(name, node, rules);
                StatSlot stat = slot(name, node, entry == null ? node : entry.start(), entry, rules);
                stat.fixed = true;
                rules.stats.put(name, stat);
                if (entry != null) {
                    entries.put(name, entry);
                    outline.labels.put(name, Stats.labelOr(entry.label(), name));
                    try {
                        value(name, requireNonNull(entry.start().value()));
                    } catch (IllegalArgumentException e) {
                        throw entry.start().at().mistake(String.valueOf(e.getMessage()));
                    }
                }
            });
        });
    }

    private static StatSlot slot(String name, Node node, Node start, @Nullable Entry entry, Rulebook rules) {
        boolean flag = start.value() instanceof Boolean;
        double number = start.value() instanceof Double ? start.number() : Boolean.TRUE.equals(start.value()) ? 1 : 0;
        StatSlot stat = new StatSlot(
                name,
                rules.stats.size(),
                node.key().mod(),
                new StatSlot.Range(flag, true, number, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
                null);
        if (entry != null && start.value() instanceof String word) {
            Stats.holdWord(stat, word, entry.choices().keySet(), null, rules);
        }
        return stat;
    }

    /** The options, with their labels as a new game would have them. */
    public List<GameOption> describe(WorldView blank) {
        List<GameOption> options = new ArrayList<>();
        entries.forEach((id, entry) -> options.add(new GameOption(
                id,
                Stats.labelOr(entry.label(), id).text(blank),
                requireNonNull(entry.start().value()),
                entry.min(),
                entry.max(),
                isWhole(entry),
                entry.choices().entrySet().stream()
                        .map(choice ->
                                Choice.of(choice.getKey(), choice.getValue().text(blank)))
                        .toList())));
        return options;
    }

    private static boolean isWhole(Entry entry) {
        return !entry.fraction()
                && entry.choices().isEmpty()
                && entry.start().value() instanceof Double number
                && number == Math.rint(number);
    }

    public boolean has(String id) {
        return entries.containsKey(id);
    }

    /** What an option holds when it is given this. Throws IllegalArgumentException if that will not do. */
    public Object value(String id, Object given) {
        Entry entry = entries.get(id);
        if (entry == null) {
            throw new IllegalArgumentException(
                    "no option is named " + Spelling.quote(id) + "." + Spelling.suggest(id, entries.keySet()));
        }
        String typed = word(given).strip();
        Object start = entry.start().value();
        if (start instanceof Boolean) {
            require(typed.matches("(?i)true|false"), id, typed, "true or false");
            return Boolean.valueOf(typed);
        } else if (!entry.choices().isEmpty() || !(start instanceof Double)) {
            require(
                    entry.choices().containsKey(typed),
                    id,
                    typed,
                    "one of its \"choices\": "
                            + String.join(", ", entry.choices().keySet()));
        }
        if (!(start instanceof Double)) {
            return typed;
        }
        double number = typed.matches("[-+]?(\\d{1,15}|\\d{0,15}\\.\\d+)") ? Double.parseDouble(typed) : Double.NaN;
        require(
                number >= requireNonNullElse(entry.min(), number)
                        && number <= requireNonNullElse(entry.max(), number)
                        && (!isWhole(entry) || number == Math.rint(number)),
                id,
                typed,
                (isWhole(entry) ? "a whole number" : "a number")
                        + (entry.min() == null ? "" : " from " + word(entry.min()))
                        + (entry.max() == null ? "" : " up to " + word(entry.max())));
        return number;
    }

    private static void require(boolean fits, String id, String typed, String wanted) {
        if (!fits) {
            throw new IllegalArgumentException(
                    "the option " + id + " cannot be " + Spelling.quote(typed) + ". It is " + wanted);
        }
    }
}
