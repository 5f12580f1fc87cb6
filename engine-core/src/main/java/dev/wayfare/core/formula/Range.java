package dev.wayfare.core.formula;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Data;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A compiled {@code c in people where c.fit}: the entries of a collection or of a list that pass a test.
 *
 * @param name what the test and the body call each entry
 * @param inner compiles a formula in which that name is known
 */
public record Range(String name, Entities of, Code.Any source, Code.Test where, Compiler inner, Spot spot) {
    /** Is shown an entry, and says whether to go on. */
    public interface Visitor {
        boolean visit(String entry, Data names);
    }

    /** Compiles one, or throws a {@link Mistake}. */
    public static Range compile(Syntax.Range syntax, Compiler compiler) {
        compiler.reads.labours(compiler.at(syntax));
        Code source = source(syntax.source(), compiler);
        Entities of = requireNonNull(source.type().of);
        Compiler inner = compiler.with(syntax.name().path(), of.entry);
        Code.Test where = syntax.where() == null
                ? (w, g) -> true
                : inner.expect(Type.FLAG, syntax.where()).test();
        return new Range(
                syntax.name().path(),
                of,
                source.constant() == null ? source.any() : narrowed(syntax, source, inner),
                where,
                inner,
                compiler.at(syntax));
    }

    /** Where the test begins as {@code c.kind == wanted} does, only the entries with that constant need be looked at. */
    private static Code.Any narrowed(Syntax.Range syntax, Code source, Compiler inner) {
        String prefix = syntax.name().path() + ".";
        Entities of = requireNonNull(source.type().of);
        if (syntax.where() != null
                && Clause.split(syntax.where()).get(0) instanceof Syntax.Binary test
                && test.operator().equals("==")
                && test.left() instanceof Syntax.Name field
                && field.path().startsWith(prefix)
                && of.columns.get(field.path().substring(prefix.length())) instanceof Column.Constants constants
                && !constants.type().isNumeric()
                && (test.right() instanceof Syntax.Literal
                        || (test.right() instanceof Syntax.Name other && !(other.path() + ".").startsWith(prefix)))) {
            Map<Object, List<String>> byValue = new HashMap<>();
            for (Object entry : (List<?>) requireNonNull(source.constant())) {
                Object value = constants.values().get(of.place((String) entry, inner.at(syntax)));
                if (value == null) {
                    return source.any();
                }
                byValue.computeIfAbsent(value, first -> new ArrayList<>()).add((String) entry);
            }
            Code.Any sought = inner.compile(test.right()).any();
            return byValue.isEmpty() ? source.any() : (w, g) -> byValue.getOrDefault(sought.of(w, g), List.of());
        }
        return source.any();
    }

    /** What stands after {@code in}. A bare name is a collection's, unless it is a local list. */
    static Code source(Syntax syntax, Compiler compiler) {
        if (syntax instanceof Syntax.Name name && !name.path().contains(".")) {
            Type local = compiler.scope.peek(name.path());
            if (local == null || !local.isList()) {
                Entities all = new Members(compiler).collection(name);
                return Code.ofConstant(all.list, all.ids);
            }
        }
        Code list = compiler.compile(syntax);
        if (!list.type().isList()) {
            throw compiler.at(syntax)
                    .mistake("expected a collection or a list of entries here, but this is " + list.type());
        }
        return list;
    }

    /** Visits those that pass, in id order. Says whether it got to the end. */
    public boolean visit(World world, Data given, Visitor visitor) {
        return world.labour(1, 0, spot, () -> {
            for (Object entry : (List<?>) source.of(world, given)) {
                world.spend(1, spot);
                Data names = given.with(name, entry);
                if (where.of(world, names) && !visitor.visit((String) entry, names)) {
                    return false;
                }
            }
            return true;
        });
    }

    /** The ids of those that pass. */
    public List<String> entries(World world, Data given) {
        List<String> found = new ArrayList<>();
        visit(world, given, (entry, names) -> found.add(entry));
        return found;
    }
}
