package dev.wayfare.core.content;

import dev.wayfare.api.Cast;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Engine;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Requirement;
import dev.wayfare.api.Stat;
import dev.wayfare.api.Voice;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds the fields that hold one thing: a number, a word, a stat, a formula, a list of effects or a phrase. */
public final class Fields {
    private final Linker linker;
    private final Names names;
    private final Memos memos;
    private final Phrases phrases;
    private final Outline outline;

    Fields(Linker linker, Names names, Memos memos, Phrases phrases, Outline outline) {
        this.linker = linker;
        this.names = names;
        this.memos = memos;
        this.phrases = phrases;
        this.outline = outline;
    }

    /** Returns null if the type is none of these. Throws a {@link Mistake} if the node does not fit. */
    @Nullable
    Object bind(Class<?> type, String refers, Node node, Site site) {
        if (type == String.class) {
            String id = node.string();
            if (!refers.isEmpty()) {
                refer(refers, id, node.at(), site);
            }
            return id;
        } else if (type == boolean.class || type == Boolean.class) {
            return node.flag();
        } else if (type == double.class || type == Double.class) {
            return node.number();
        } else if (type == int.class || type == Integer.class) {
            return (int) node.whole(Integer.MAX_VALUE);
        } else if (type == long.class || type == Long.class) {
            return node.whole(Engine.SEEDS);
        } else if (type.isEnum()) {
            return constant(type, node);
        } else if (type == Stat.class) {
            return names.stat(node.string(), node.at());
        } else if (type == Formula.class) {
            return formula(node, site);
        } else if (type == Condition.class) {
            return condition(node, site);
        } else if (type == Requirement.class) {
            return requirement(node, site);
        } else if (type == Effect.class) {
            return new LinkedEffect(node, site, linker, names);
        } else if (type == Phrase.class) {
            return phrases.bind(node, site);
        } else if (type == Picture.class) {
            return new Picture(node, site, linker, names);
        } else if (type == Voice.class) {
            return new Speaking(node, site, linker, names, phrases);
        } else if (type == Repeat.class) {
            return new Repeat(node, site, linker, names);
        } else if (type == Cast.class) {
            return new LinkedCast(node, site, linker, names, outline, memos);
        }
        return type == Node.class ? node : null;
    }

    /** Checks later that a kind has an id: see {@link Field#refers}. */
    void refer(String kind, String id, Spot use, Site site) {
        linker.later(site, scope -> names.refer(kind, "", id, use));
    }

    /** Lets the fields that follow read an event's payload. */
    void hearing(String event, Site site) {
        site.links().add(scope -> names.events.withPayload(scope, event));
    }

    Formula formula(Node node, Site site) {
        Syntax syntax = Parser.formula(node);
        LinkedFormula formula =
                new LinkedFormula(node, names.rules().rank(node.at().mod()));
        linker.later(site, scope -> formula.link(syntax, scope, node.at(), names, memos));
        return formula;
    }

    private LinkedCondition condition(Node node, Site site) {
        Syntax syntax = Parser.formula(node);
        LinkedCondition condition = new LinkedCondition(node);
        linker.later(site, scope -> condition.link(syntax, scope, names, memos));
        if (site.id().equals("when") && site.isField()) {
            outline.conditions.put(site.entry(), condition);
        }
        return condition;
    }

    private Requirement requirement(Node node, Site site) {
        LinkedRequirement requirement = new LinkedRequirement(condition(node, site));
        site.links().add(scope -> {
            requirement.describe(node, scope, names, outline.labels);
            return scope;
        });
        return requirement;
    }

    /** An enum's constants, as content spells them. */
    public static Map<String, Object> constants(Class<?> type) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (Object constant : type.getEnumConstants()) {
            constants.put(((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'), constant);
        }
        return constants;
    }

    private static Object constant(Class<?> type, Node node) {
        Map<String, Object> constants = constants(type);
        Object found = constants.get(node.string().toLowerCase(Locale.ROOT));
        if (found == null) {
            throw node.at()
                    .mistake("expected one of " + String.join(", ", constants.keySet()) + ", but found "
                            + Spelling.quote(node.string()) + "."
                            + Spelling.nearest(node.string(), constants.keySet())
                                    .map(meant -> " Did you mean \"" + meant + "\"?")
                                    .orElse(""));
        }
        return found;
    }
}
