package dev.wayfare.core.content;

import dev.wayfare.api.Breakdown;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.api.Data;
import dev.wayfare.api.Formula;
import dev.wayfare.core.json.Node;
import org.jspecify.annotations.Nullable;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.world.World;
import dev.wayfare.api.WorldView;

/** A {@link Formula} field. */
final class LinkedFormula implements Formula {
    private Code.Num code = (world, given) -> {
        throw Registration.notYet();
    };
    private @Nullable Value value;

    /** The mod that wrote it. */
    final int mod;

    LinkedFormula(Node node, Site site, Linker linker) {
        Syntax syntax = Parser.formula(node);
        mod = linker.lineup.rank(node.at().mod());
        linker.later(site, scope -> {
            Compiler compiler = new Compiler(linker, scope, node.at(), new Reads());
            Code compiled = compiler.expect(Type.NUMBER, syntax);
            code = (syntax instanceof Syntax.Name ? compiled : compiled.finite(node.at())).number();
            if (syntax instanceof Syntax.Name name && scope.use(name.path()) == null) {
                value = linker.values.get(name.path());
            }
        });
    }

    @Override
    public double number(WorldView view, Data given) {
        return code.of((World) view, given);
    }

    @Override
    public Breakdown explain(WorldView view, Data given) {
        return value == null ? Breakdown.of(number(view, given)) : value.explain((World) view, given);
    }
}
