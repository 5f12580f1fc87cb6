package dev.wayfare.core.content;

import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Range;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import org.jspecify.annotations.Nullable;

/** A choice's {@code each}: the entries that it is offered for. The fields after it can name the entry. */
public final class Repeat {
    private @Nullable Range range;

    Repeat(Node node, Site site, Linker linker, Symbols names) {
        Syntax.Range syntax = Parser.range(node);
        site.links().add(scope -> {
            linker.within(
                    site.entry(),
                    () -> range = Range.compile(syntax, new Compiler(names, scope, node.at(), new Reads())));
            return scope.with(syntax.name().path(), range == null ? Type.UNKNOWN : range.of().entry);
        });
    }

    /** Null until it is linked, and if it has a mistake. */
    @Nullable
    Range range() {
        return range;
    }
}
