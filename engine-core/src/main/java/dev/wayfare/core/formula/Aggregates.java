package dev.wayfare.core.formula;

import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Compiles the functions that go through a {@link Range}. */
final class Aggregates {
    static final Set<String> NAMES = Set.of("count", "any", "all", "sum", "best", "pick");

    private final Syntax.Aggregate syntax;
    private final Range range;
    private final Spot spot;

    private Aggregates(Syntax.Aggregate syntax, Compiler compiler) {
        this.syntax = syntax;
        range = Range.compile(syntax.range(), compiler);
        spot = compiler.at(syntax);
    }

    static Code compile(Syntax.Aggregate syntax, Compiler compiler) {
        Aggregates over = new Aggregates(syntax, compiler);
        return switch (syntax.function()) {
            case "count" -> over.sum(over.body(Type.FLAG, true).number());
            case "sum" -> over.sum(over.body(Type.NUMBER, false).number());
            case "any" -> over.finds(over.body(Type.FLAG, true).test(), true);
            case "all" -> over.finds(over.body(Type.FLAG, false).test(), false);
            case "best" -> over.best(over.body(Type.NUMBER, false).number());
            default -> {
                compiler.requireEffect("pick", over.spot);
                yield over.pick(over.body(Type.NUMBER, true).number());
            }
        };
    }

    /** What follows the colon. Where that may be left out, it is true. */
    private Code body(Type type, boolean optional) {
        if (syntax.body() != null) {
            return range.inner()
                    .expect(type, syntax.body())
                    .finite(range.inner().at(syntax.body()));
        } else if (!optional) {
            throw spot.mistake(syntax.function() + "() needs a colon and then " + type + " for each entry");
        }
        return Code.ofConstant(true);
    }

    private Code sum(Code.Num amount) {
        return Code.ofNumber((w, g) -> {
            double[] total = {0};
            range.visit(w, g, (entry, names) -> {
                total[0] += amount.of(w, names);
                return true;
            });
            return total[0];
        });
    }

    /** Stops at the first entry for which the test gives {@code decisive}, which is then the result. */
    private Code finds(Code.Test test, boolean decisive) {
        return Code.ofFlag((w, g) -> range.visit(w, g, (entry, names) -> test.of(w, names) != decisive) != decisive);
    }

    private Code best(Code.Num score) {
        return Code.of(range.of().entry, (w, g) -> {
            String[] best = {Entities.NONE};
            double[] top = {Double.NEGATIVE_INFINITY};
            range.visit(w, g, (entry, names) -> {
                double its = score.of(w, names);
                if (its > top[0]) {
                    top[0] = its;
                    best[0] = entry;
                }
                return true;
            });
            if (top[0] == Double.NEGATIVE_INFINITY) {
                throw nothing();
            }
            return best[0];
        });
    }

    private Code pick(Code.Num weight) {
        return Code.of(range.of().entry, (w, g) -> {
            NavigableMap<Double, String> byTotal = new TreeMap<>();
            range.visit(w, g, (entry, names) -> {
                double its = weight.of(w, names);
                if (its > 0) {
                    byTotal.putIfAbsent(its + (byTotal.isEmpty() ? 0 : byTotal.lastKey()), entry);
                }
                return true;
            });
            if (byTotal.isEmpty()) {
                throw nothing();
            }
            double total = byTotal.lastKey();
            return byTotal.higherEntry(Math.min(w.random().uniform() * total, Math.nextDown(total)))
                    .getValue();
        });
    }

    private Mistake nothing() {
        return spot.mistake(syntax.function() + "() has no entry to choose from. Test first, with any(...)");
    }
}
