package dev.wayfare.core.content;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.Field;
import dev.wayfare.api.Formula;
import dev.wayfare.api.Panel;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Text;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One compiled value: the sum of its adds, times its multipliers, then clamped. */
public final class Value {
    public record Entry(
            Map<String, Term> terms,
            @Nullable Node min,
            @Nullable Node max,
            @Nullable Phrase label,
            @Field(fallback = "false") Condition shown,
            @Nullable Formula of,
            @Field(refers = Field.ASSETS) @Nullable String icon,
            @Field(fallback = "\"decimal\"") Panel.Format format) {}

    public record Term(
            String id,
            @Nullable Node add,
            @Nullable Node multiply,
            @Nullable Node when,
            @Nullable Phrase label) {
        public Term {
            if ((add == null) == (multiply == null)) {
                throw new IllegalArgumentException("a term has either \"add\" or \"multiply\"");
            }
        }
    }

    /** A compiled term. */
    private record Part(Term term, Spot spot, Code amount, Code.@Nullable Test when) {
        boolean counts(World world, Data given) {
            return when == null || when.of(world, given);
        }
    }

    private static final int OPERATIONS = 100_000;
    private static final int HEIGHT = 2500;

    final Reads reads = new Reads();
    public final Scope scope;

    /** The longest chain of values that it is computed through, itself included. */
    int depth = 1;

    /** Null if it has a mistake. */
    public @Nullable Code code;

    private final List<Part> parts = new ArrayList<>();
    private Code.Num min = (world, given) -> Double.NEGATIVE_INFINITY;
    private Code.Num max = (world, given) -> Double.POSITIVE_INFINITY;
    private Code.Num unclamped = (world, given) -> 0;

    Value(Scope scope) {
        this.scope = scope;
    }

    void compile(Entry entry, Spot spot, Linker linker, Symbols names, Memos memos) {
        int errors = linker.findings.errors.size();
        for (Term term : entry.terms().values()) {
            linker.findings.attempt(linker.entry(), () -> {
                Node amount = term.add() != null ? term.add() : requireNonNull(term.multiply());
                Code.Test when = term.when() == null
                        ? null
                        : compile(Type.FLAG, term.when(), names).test();
                parts.add(new Part(
                        term, amount.at(), compile(mayBeWord(entry, term) ? null : Type.NUMBER, amount, names), when));
            });
        }
        parts.sort(Comparator.comparing(part -> part.term().add() == null));
        boolean single = parts.size() == 1
                && parts.get(0).term().add() != null
                && parts.get(0).when() == null;
        Code result = single ? parts.get(0).amount() : total();
        unclamped = result.number();
        if (entry.min() != null || entry.max() != null) {
            min = entry.min() == null
                    ? min
                    : compile(Type.NUMBER, entry.min(), names).number();
            max = entry.max() == null
                    ? max
                    : compile(Type.NUMBER, entry.max(), names).number();
            result = Code.ofNumber((w, g) -> Math.max(min.of(w, g), Math.min(max.of(w, g), unclamped.of(w, g))));
        }
        if (!result.type().isNumeric()) {
            // Only a number is remembered, so each use of this costs it all.
            reads.other();
        }
        if (reads.operations() > OPERATIONS || reads.height() > HEIGHT) {
            throw spot.mistake(
                    "with the values that it uses, this takes more than 100,000 operations, or 2,500 in a row, which is the limit");
        }
        if (result.type().isNumeric()
                && result.constant() == null
                && result.slot() < 0
                && reads.onlyStats().isPresent()) {
            Memo memo = new Memo();
            memos.link(memo, result, reads);
            result = result.type() == Type.FLAG ? Code.ofFlag((w, g) -> memo.of(w, g) != 0) : Code.ofNumber(memo::of);
        }
        code = linker.findings.errors.size() == errors ? result : null;
    }

    /** A value that is one formula and no more may be a word or an entry. */
    private static boolean mayBeWord(Entry entry, Term term) {
        return entry.terms().size() == 1
                && term.add() != null
                && term.when() == null
                && entry.min() == null
                && entry.max() == null;
    }

    private Code compile(@Nullable Type type, Node node, Symbols names) {
        Compiler compiler = new Compiler(names, scope, node.at(), reads);
        Syntax syntax = Parser.formula(node);
        return (type == null ? compiler.compile(syntax) : compiler.expect(type, syntax)).finite(node.at());
    }

    /** Works in id order: rounding depends on the order, and the order of keys must not change a game. */
    private Code total() {
        Part[] ordered = parts.stream()
                .sorted(Comparator.comparing((Part part) -> part.term().add() == null)
                        .thenComparing(part -> part.term().id()))
                .toArray(Part[]::new);
        return Code.ofNumber((w, g) -> {
            double total = 0;
            for (Part part : ordered) {
                if (part.counts(w, g)) {
                    double amount = part.amount().number().of(w, g);
                    total = part.term().add() != null ? total + amount : total * amount;
                    if (!Double.isFinite(total)) {
                        throw part.spot()
                                .mistake("with this term the value is " + total + ", which is not a finite number");
                    }
                }
            }
            return total;
        });
    }

    Breakdown explain(World world, Data given) {
        List<Breakdown.Line> lines = new ArrayList<>();
        for (Part part : parts) {
            Term term = part.term();
            if (part.counts(world, given)) {
                Text label = term.label() == null && term.id().equals(Values.BASE)
                        ? Text.of("engine.base")
                        : Stats.labelOr(term.label(), term.id()).text(world);
                Breakdown.Operation operation =
                        term.add() != null ? Breakdown.Operation.ADD : Breakdown.Operation.MULTIPLY;
                lines.add(new Breakdown.Line(
                        label, operation, part.amount().number().of(world, given)));
            }
        }
        return new Breakdown(unclamped.of(world, given), lines).clamp(min.of(world, given), max.of(world, given));
    }
}
