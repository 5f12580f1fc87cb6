package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.api.EventKey;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import dev.wayfare.core.world.World;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * One compiled effect.
 *
 * @param scope what the effects after it can see
 */
public record Statement(Run run, Scope scope) {
    /** The verbs that need no plugin. */
    public static final Set<String> VERBS = Set.of("end", "emit", "open", "cue");

    /** Makes the change, and returns the names with any new local. */
    public interface Run {
        Data on(World world, Data given);
    }

    /** Compiles the effect written at a spot, or throws a {@link Mistake}. */
    public static Statement compile(Syntax syntax, Symbols symbols, Scope scope, Spot spot) {
        Compiler compiler = new Compiler(symbols, scope, spot, new Reads(), true);
        if (!(syntax instanceof Syntax.Let let)) {
            return new Statement(change(syntax, compiler), scope);
        }
        String name = let.name().path();
        if (!Parser.isName(name)) {
            throw compiler.at(let.name()).mistake("the name of a local cannot have a dot in it");
        }
        Code value = compiler.compile(let.value()).finite(compiler.at(let.value()));
        return new Statement((w, g) -> g.with(name, value.any().of(w, g)), scope.with(name, value.type()));
    }

    private static Run change(Syntax syntax, Compiler compiler) {
        if (syntax instanceof Syntax.If guarded) {
            Code.Test test = compiler.expect(Type.FLAG, guarded.test()).test();
            Run effect = change(guarded.effect(), compiler);
            return (w, g) -> test.of(w, g) ? effect.on(w, g) : g;
        }
        if (syntax instanceof Syntax.Assign assign) {
            return assign(assign, compiler);
        }
        BiConsumer<World, Data> verb = verb((Syntax.Call) syntax, compiler);
        return (w, g) -> {
            verb.accept(w, g);
            return g;
        };
    }

    private static Run assign(Syntax.Assign assign, Compiler compiler) {
        String name = assign.stat().path();
        Code current = compiler.compile(assign.stat());
        StatSlot stat = compiler.symbols.rules().stats.get(name);
        if (stat == null || current.slot() != stat.index()) {
            throw compiler.at(assign.stat())
                    .mistake("only a stat can be changed, and here " + Spelling.quote(name) + " is a value or a local");
        }
        if (stat.fixed) {
            throw compiler.at(assign.stat())
                    .mistake(Spelling.quote(name) + " is an option, which stays as the player chose it");
        } else if (stat.wording != null && !assign.operator().equals("=")) {
            throw compiler.at(assign).mistake(Spelling.quote(name) + " holds a word. Set it with =");
        } else if (stat.flag() && !assign.operator().equals("=")) {
            throw compiler.at(assign).mistake(Spelling.quote(name) + " is a flag. Set it with = true or = false");
        }
        Spot spot = compiler.at(assign);
        Code value = compiler.expect(current.type(), assign.value());
        if (stat.wording != null) {
            return (w, g) -> {
                w.set(stat, (String) value.any().of(w, g));
                return g;
            };
        } else if (value.constant() instanceof Double amount
                && assign.operator().matches("[+-]=")) {
            // The commonest effect of all, in one call instead of four.
            double change = assign.operator().equals("+=") ? amount : -amount;
            return (w, g) -> write(stat, w.number(stat.index()) + change, spot, w, g);
        }
        Code.Num result = assign.operator().equals("=")
                ? value.number()
                : Operators.arithmetic(assign.operator().substring(0, 1), current, value, spot)
                        .number();
        return (w, g) -> write(stat, result.of(w, g), spot, w, g);
    }

    private static Data write(StatSlot stat, double number, Spot spot, World world, Data names) {
        if (!Double.isFinite(number)) {
            throw spot.mistake("this writes " + number + ", which is not a finite number");
        }
        world.write(stat, number);
        return names;
    }

    private static BiConsumer<World, Data> verb(Syntax.Call call, Compiler compiler) {
        Calls calls = new Calls(compiler);
        String name = call.name().path();
        Symbols.Routine added = compiler.symbols.verbs().get(name);
        if (added != null) {
            return calls.routine(added, call)::of;
        }
        if (!VERBS.contains(name)) {
            throw calls.unknown(call, "verb", VERBS, compiler.symbols.verbs());
        }
        calls.count(call, 1, name.equals("emit") ? 2 : 1);
        Syntax first = call.arguments().get(0);
        if (!(first instanceof Syntax.Literal literal && literal.value() instanceof String id)) {
            throw compiler.at(first).mistake("expected an id in quotes here, as in " + name + "('some-id')");
        }
        return switch (name) {
            case "end" -> {
                compiler.symbols.ended(id);
                yield (w, g) -> w.end(id);
            }
            case "cue" -> (w, g) -> w.cue(id, Data.EMPTY);
            case "open" -> compiler.symbols.page(id, compiler.scope, compiler.at(first))::open;
            default -> emit(id, call, compiler);
        };
    }

    private static BiConsumer<World, Data> emit(String id, Syntax.Call call, Compiler compiler) {
        compiler.symbols.emitted(id, compiler.at(call.arguments().get(0)));
        EventKey<EventKey.Nothing> event = EventKey.of(id);
        EventKey.Nothing nothing = new EventKey.Nothing();
        if (call.arguments().size() == 1) {
            return (w, g) -> w.emit(event, nothing);
        }
        Code.Num delay = compiler.expect(Type.NUMBER, call.arguments().get(1)).number();
        return (w, g) -> w.schedule(Math.round(delay.of(w, g)), event, nothing);
    }
}
