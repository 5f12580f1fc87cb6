package dev.wayfare.core.content;

import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.world.World;
import dev.wayfare.api.WorldView;

/** A {@link Condition} field. */
final class LinkedCondition implements Condition {
    final Syntax syntax;

    private Code.Test code = (world, given) -> {
        throw Registration.notYet();
    };

    LinkedCondition(Node node, Site site, Linker linker) {
        Syntax parsed = Parser.formula(node);
        syntax = parsed;
        linker.later(site, scope -> {
            Compiler compiler = new Compiler(linker, scope, node.at(), new Reads());
            code = compiler.expect(Type.FLAG, parsed).test();
        });
    }

    @Override
    public boolean holds(WorldView view, Data given) {
        return code.of((World) view, given);
    }
}
