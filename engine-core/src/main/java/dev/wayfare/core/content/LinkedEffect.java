package dev.wayfare.core.content;

import dev.wayfare.api.Data;
import dev.wayfare.api.Effect;
import dev.wayfare.api.Phrase;
import dev.wayfare.api.Tone;
import dev.wayfare.api.WorldState;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Statement;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.formula.Type;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.Log;
import dev.wayfare.core.world.Place;
import dev.wayfare.core.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An {@link Effect} field. Each item runs as the mod that wrote it. */
final class LinkedEffect implements Effect {
    private final Statement.Run[] statements;
    private final Place[] places;
    private final int[] mods;

    LinkedEffect(Node node, Site site, Linker linker, Symbols names) {
        List<Node> items = node.items();
        statements = new Statement.Run[items.size()];
        places = items.stream().map(item -> new Place(site.entry(), item.at())).toArray(Place[]::new);
        mods = items.stream()
                .mapToInt(item -> names.rules().rank(item.at().mod()))
                .toArray();
        for (int i = 0; i < statements.length; i++) {
            int index = i;
            Node item = items.get(i);
            linker.findings.attempt(site.entry(), () -> {
                Syntax syntax = Parser.effect(item);
                site.links().add(scope -> link(index, syntax, item.at(), scope, site, linker, names));
            });
        }
    }

    private Scope link(int index, Syntax syntax, Spot spot, Scope scope, Site site, Linker linker, Symbols names) {
        // A local whose formula is wrong still counts as set, so that one mistake is reported once.
        Scope[] after = {
            syntax instanceof Syntax.Let let
                    ? scope.with(let.name().path(), names.collections().isEmpty() ? Type.NUMBER : Type.UNKNOWN)
                    : scope
        };
        linker.within(site.entry(), () -> {
            Statement statement = Statement.compile(syntax, names, scope, spot);
            statements[index] = statement.run();
            after[0] = statement.scope();
        });
        return after[0];
    }

    @Override
    public Data run(WorldState state, Data given) {
        World world = (World) state;
        int caller = world.mod;
        Place outer = world.place;
        boolean traced = world.tracer != null;
        Data names = given;
        for (int i = 0; i < statements.length; i++) {
            if (traced) {
                world.place = places[i];
            }
            world.mod = mods[i];
            names = statements[i].on(world, names);
        }
        if (traced) {
            world.place = outer;
        }
        world.mod = caller;
        return names;
    }

    @Override
    public Data run(WorldState state, Data given, @Nullable Phrase line, Tone tone) {
        World world = (World) state;
        Log earlier = world.log;
        Data names = run(world, given);
        if (line != null) {
            world.log(line.text(world, names), tone, earlier);
        }
        return names;
    }
}
