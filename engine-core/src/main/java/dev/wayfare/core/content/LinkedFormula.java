package dev.wayfare.core.content;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Data;
import dev.wayfare.api.Formula;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.World;
import org.jspecify.annotations.Nullable;

/** A {@link Formula} field. */
final class LinkedFormula extends Memo implements Formula {
    /** The mod that wrote it. */
    final int mod;

    private @Nullable Value value;

    LinkedFormula(Node node, Site site, Linker linker) {
        Syntax syntax = Parser.formula(node);
        mod = linker.lineup.rank(node.at().mod());
        linker.later(site, scope -> {
            Reads reads = new Reads();
            Code code = new Compiler(linker, scope, node.at(), reads).expect(Type.NUMBER, syntax);
            link(code.finite(node.at()), reads, linker);
            if (syntax instanceof Syntax.Name name && scope.use(name.path()) == null) {
                value = linker.values.get(name.path());
            }
        });
    }

    @Override
    public double number(WorldView view, Data given) {
        return of((World) view, given);
    }

    @Override
    public Breakdown explain(WorldView view, Data given) {
        return value == null ? Breakdown.of(number(view, given)) : value.explain((World) view, given);
    }
}
