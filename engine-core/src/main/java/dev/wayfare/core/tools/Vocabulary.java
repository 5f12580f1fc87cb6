package dev.wayfare.core.tools;

import dev.wayfare.api.Data;
import dev.wayfare.api.Page;
import dev.wayfare.core.content.Outline;
import dev.wayfare.core.content.Tallies;
import dev.wayfare.core.content.Value;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Entities;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Statement;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Source;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.ModCalls;
import dev.wayfare.core.world.Rulebook;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles what a person types to a tool, against an engine that is already built. It changes nothing in that. */
public final class Vocabulary implements Symbols {
    private final Rulebook rules;
    private final Outline outline;
    private final Map<String, Double> numbers;
    private volatile Map.@Nullable Entry<String, Code> lastNumber;

    Vocabulary(Outline outline) {
        this(outline, Map.of());
    }

    private Vocabulary(Outline outline, Map<String, Double> numbers) {
        this.outline = outline;
        this.numbers = numbers;
        rules = outline.rulebook;
    }

    /** See {@code Wayfare.holds}. */
    public static boolean holds(String condition, Map<String, Double> numbers) {
        Rulebook none = new Rulebook(List.of(""), "", new ModCalls());
        return worded(() -> new Vocabulary(new Outline(none), numbers)
                .formula(Type.FLAG, condition)
                .test()
                .of(new World(none, 0), Data.EMPTY));
    }

    /** Runs work on what was typed, and turns its {@link Mistake} into an IllegalArgumentException. */
    static <T> T worded(Supplier<T> work) {
        try {
            return work.get();
        } catch (Mistake mistake) {
            throw new IllegalArgumentException(mistake.problem().toString().replaceFirst("^error: ", ""), mistake);
        }
    }

    /** Compiles a formula, or throws a {@link Mistake}. */
    Code formula(Type type, String source) {
        Node node = typed(source);
        return new Compiler(this, Scope.EMPTY, node.at(), new Reads())
                .expect(type, Parser.formula(node))
                .finite(node.at());
    }

    /** Works out a formula of any type, or throws a {@link Mistake}. */
    Object result(String source, World world) {
        Node node = typed(source);
        return new Compiler(this, Scope.EMPTY, node.at(), new Reads())
                .compile(Parser.formula(node))
                .finite(node.at())
                .any()
                .of(world, Data.EMPTY);
    }

    /** The same for a number. A bot asks for one again and again, so the last is kept. */
    Code number(String source) {
        Map.Entry<String, Code> last = lastNumber;
        if (last == null || !last.getKey().equals(source)) {
            last = Map.entry(source, formula(Type.NUMBER, source));
            lastNumber = last;
        }
        return last.getValue();
    }

    /** Compiles an effect, or throws a {@link Mistake}. */
    Statement.Run effect(String source) {
        Node node = typed(source);
        return Statement.compile(Parser.effect(node), this, Scope.EMPTY, node.at())
                .run();
    }

    private static Node typed(String source) {
        Spot spot = new Spot(new Source(null, null, '"' + source + '"'), 0, source.length() + 2);
        return new Node(source, spot, spot);
    }

    @Override
    public Rulebook rules() {
        return rules;
    }

    @Override
    public @Nullable Code value(String name, Scope scope, Spot use, Reads reads) {
        if (numbers.containsKey(name)) {
            return Code.ofConstant(numbers.get(name));
        }
        Value value = outline.values.get(name);
        if (value != null && !value.scope.needs().isEmpty()) {
            throw use.mistake(
                    "this value needs " + new TreeSet<>(value.scope.needs().keySet()) + " in scope");
        }
        if (value == null && rules.stats.isEmpty()) {
            throw Mistake.unknown(use, Cause.Kind.NO_NAME, "figure", name, numbers.keySet());
        }
        return value == null ? null : value.code;
    }

    @Override
    public Set<String> names() {
        Set<String> names = new HashSet<>(rules.stats.keySet());
        names.addAll(outline.values.keySet());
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
        Rulebook.PageBuilder page = rules.pages.get(id);
        if (page == null) {
            throw Mistake.unknown(use, Cause.Kind.NO_NAME, "page", id, rules.pages.keySet());
        } else if (scope.own().isEmpty() && !page.accepts(Data.EMPTY)) {
            throw use.mistake("this page needs names from what opens it");
        }
        return (Page) page;
    }

    @Override
    public Map<String, Entities> collections() {
        return outline.collections;
    }

    @Override
    public Optional<StatSlot> tally(String page, @Nullable String choice, Spot use) {
        return rules.pages.get(page) instanceof Page found
                ? Optional.of(Tallies.of(found, choice)
                        .orElseThrow(() -> use.mistake("this is not counted, since no content asks for it")))
                : Optional.empty();
    }

    @Override
    public void emitted(String event, Map<String, Type> fields, Spot use) {
        if (!rules.topics.containsKey(event)) {
            throw Mistake.unknown(use, Cause.Kind.NO_NAME, "event that is heard", event, rules.topics.keySet());
        }
    }

    @Override
    public void refer(String kind, String within, String id, Spot use) {
        Set<String> ids = outline.ids.get(kind);
        if (ids != null && !ids.contains(id)) {
            throw Mistake.unknown(use, Cause.Kind.NO_NAME, "entry of " + kind, id, ids);
        }
    }
}
