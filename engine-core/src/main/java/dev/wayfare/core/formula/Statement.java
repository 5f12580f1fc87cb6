package dev.wayfare.core.formula;

import dev.wayfare.api.Data;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.World;
import java.util.function.BiConsumer;

/**
 * One compiled effect.
 *
 * @param scope what the effects after it can see
 */
public record Statement(Run run, Scope scope) {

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
        if (syntax instanceof Syntax.Fallback fallback) {
            return fallback(fallback, compiler);
        }
        if (syntax instanceof Syntax.Assign assign) {
            return Assignment.compile(assign, compiler);
        }
        BiConsumer<World, Data> verb = syntax instanceof Syntax.Each each
                ? each(each, compiler)
                : new Verbs((Syntax.Call) syntax, compiler).compile();
        return (w, g) -> {
            verb.accept(w, g);
            return g;
        };
    }

    /** A local that the other effect sets is not kept, since it may not be set at all. */
    private static Run fallback(Syntax.Fallback fallback, Compiler compiler) {
        if (Verbs.exists(fallback.call().name().path(), compiler.symbols)) {
            return change(fallback.call(), compiler);
        }
        if (fallback.otherwise() instanceof Syntax.Let let) {
            Code.Any value = compiler.compile(let.value()).any();
            return (w, g) -> {
                value.of(w, g);
                return g;
            };
        }
        if (fallback.otherwise() instanceof Syntax.Call call
                && call.name().path().equals("emit")
                && !call.arguments().isEmpty()
                && call.arguments().get(0) instanceof Syntax.Literal event) {
            compiler.symbols.emittedInstead(event.value().toString(), compiler.at(event));
        }
        return change(fallback.otherwise(), compiler);
    }

    /** The entries are found first, so that what is done to one does not decide whether another has its turn. */
    private static BiConsumer<World, Data> each(Syntax.Each each, Compiler compiler) {
        Range range = Range.compile(each.range(), compiler);
        Run effect = change(each.effect(), range.inner());
        return (w, g) -> range.entries(w, g).forEach(entry -> effect.on(w, g.with(range.name(), entry)));
    }
}
