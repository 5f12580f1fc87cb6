package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.api.Event;
import dev.wayfare.api.EventKey;
import dev.wayfare.api.Page;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Compiles the call of a verb. */
public final class Verbs {
    /** The verbs whose names no plugin may take. */
    public static final Set<String> RESERVED = Set.of("end", "emit", "open", "cue");

    /** The verbs that need no plugin. A plugin's own comes before one that is not reserved. */
    public static final Set<String> NAMES = Set.of("end", "emit", "open", "cue", "run");

    private final Compiler compiler;

    /** The call without its named arguments. */
    private final Syntax.Call call;

    private final Map<String, Code> named = new LinkedHashMap<>();
    private final Map<String, Type> types = new HashMap<>();

    /** A mistake in a named argument. It waits until the page or the listeners know the names, so that they are not blamed too. */
    private @Nullable Mistake postponed;

    Verbs(Syntax.Call whole, Compiler compiler) {
        this.compiler = compiler;
        List<Syntax> others = new ArrayList<>();
        for (Syntax argument : whole.arguments()) {
            if (argument instanceof Syntax.Named given) {
                if (types.put(given.name().path(), Type.UNKNOWN) != null) {
                    throw compiler.at(given.name()).mistake("this name is given twice");
                }
                try {
                    Code value = compiler.compile(given.value()).finite(compiler.at(given.value()));
                    types.put(given.name().path(), value.type());
                    named.put(given.name().path(), value);
                } catch (Mistake mistake) {
                    postponed = mistake;
                }
            } else {
                others.add(argument);
            }
        }
        call = new Syntax.Call(whole.name(), others, whole.start(), whole.end());
    }

    static boolean exists(String name, Symbols symbols) {
        return symbols.verbs().containsKey(name)
                || (NAMES.contains(name)
                        && !(name.equals("run") && symbols.collections().isEmpty()));
    }

    BiConsumer<World, Data> compile() {
        BiConsumer<World, Data> verb = verb();
        if (postponed != null) {
            throw postponed;
        }
        return verb;
    }

    private BiConsumer<World, Data> verb() {
        Calls calls = new Calls(compiler);
        String name = call.name().path();
        Symbols.Routine added = compiler.symbols.verbs().get(name);
        if (added != null) {
            return calls.routine(added, call)::of;
        } else if (!exists(name, compiler.symbols)) {
            throw calls.unknown(call, "verb", RESERVED, compiler.symbols.verbs());
        }
        calls.count(call, 1, name.equals("emit") ? 2 : 1);
        Syntax first = call.arguments().get(0);
        if (name.equals("run")) {
            return new Members(compiler).run(first);
        }
        if (!(first instanceof Syntax.Literal literal && literal.value() instanceof String id)) {
            throw compiler.at(first).mistake("expected an id in quotes here, as in " + name + "('some-id')");
        }
        return switch (name) {
            case "end" -> {
                compiler.symbols.ended(id);
                yield (w, g) -> w.end(id);
            }
            case "cue" -> (w, g) -> w.cue(id, Data.EMPTY);
            case "open" -> {
                Page page = compiler.symbols.page(id, compiler.scope.with(types), compiler.at(first));
                yield named.isEmpty() ? page::open : (w, g) -> page.open(w, adding(g, w, g));
            }
            default -> emit(id);
        };
    }

    private BiConsumer<World, Data> emit(String id) {
        compiler.symbols.emitted(id, types, compiler.at(call.arguments().get(0)));
        if (call.arguments().size() > 1) {
            Code.Num delay =
                    compiler.expect(Type.NUMBER, call.arguments().get(1)).number();
            return (w, g) -> w.events.schedule(Math.round(delay.of(w, g)), id, adding(Data.EMPTY, w, g));
        } else if (!named.isEmpty()) {
            return (w, g) -> w.events.emit(new Event(id, adding(Data.EMPTY, w, g), w.rules.mods.get(w.mod)));
        }
        EventKey<EventKey.Nothing> event = EventKey.of(id);
        EventKey.Nothing nothing = new EventKey.Nothing();
        return (w, g) -> w.emit(event, nothing);
    }

    private Data adding(Data base, World world, Data given) {
        Data all = base;
        for (Map.Entry<String, Code> argument : named.entrySet()) {
            all = all.with(argument.getKey(), argument.getValue().any().of(world, given));
        }
        return all;
    }
}
