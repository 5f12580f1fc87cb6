package dev.wayfare.core.content;

import dev.wayfare.api.Breakdown;
import dev.wayfare.api.Data;
import dev.wayfare.api.Formula;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.World;
import org.jspecify.annotations.Nullable;

/** A {@link Formula} field. */
final class LinkedFormula extends Memo implements Formula {
    /** The mod that wrote it. */
    final int mod;

    private final @Nullable Object source;
    private @Nullable Value value;

    LinkedFormula(Node node, int mod) {
        source = node.value();
        this.mod = mod;
    }

    void link(Syntax syntax, Scope scope, Spot spot, Names names, Memos memos) {
        Reads reads = new Reads();
        memos.link(
                this,
                new Compiler(names, scope, spot, reads)
                        .expect(Type.NUMBER, syntax)
                        .finite(spot),
                reads);
        if (syntax instanceof Syntax.Name name && scope.use(name.path()) == null) {
            value = names.values.get(name.path());
        }
    }

    @Override
    public double number(WorldView view, Data given) {
        return asked((World) view, given);
    }

    @Override
    public Breakdown explain(WorldView view, Data given) {
        return value == null ? Breakdown.of(number(view, given)) : value.explain((World) view, given);
    }

    @Override
    public String toString() {
        return String.valueOf(source);
    }
}
