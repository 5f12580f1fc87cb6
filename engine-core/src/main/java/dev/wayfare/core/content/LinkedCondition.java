package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.World;

/** A {@link Condition} field. */
final class LinkedCondition implements Condition {
    final Syntax syntax;

    private Memo result = Memo.UNLINKED;

    LinkedCondition(Node node, Site site, Linker linker) {
        Syntax parsed = Parser.formula(node);
        syntax = parsed;
        linker.later(site, scope -> {
            Reads reads = new Reads();
            Code code = new Compiler(linker, scope, node.at(), reads).expect(Type.FLAG, parsed);
            result = new Memo(code, reads, linker.rules());
        });
    }

    @Override
    public boolean holds(WorldView view, Data given) {
        return result.of((World) view, given) != 0;
    }
}
