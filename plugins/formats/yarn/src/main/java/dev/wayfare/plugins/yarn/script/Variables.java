package dev.wayfare.plugins.yarn.script;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each variable is: a stat or a value that content has, or else one that the scripts make. */
final class Variables {
    private static final int DEPTH = 32;

    /** Those that scripts have made, in this mod or an earlier one. */
    private final Map<String, Type> made = new HashMap<>();

    private final Map<String, Statement.Declaration> smart = new HashMap<>();
    private final Map<String, Boolean> drawing = new HashMap<>();

    // The rest is of the mod that is being read.
    private final Map<String, Type> supplied = new HashMap<>();
    private final Set<String> holdingEntries = new HashSet<>();
    private final Map<String, Statement.Declaration> declared = new LinkedHashMap<>();
    private final Map<String, Expression.Variable> implied = new LinkedHashMap<>();
    private final Set<String> fresh = new LinkedHashSet<>();
    private final Set<String> assigned = new HashSet<>();

    /** Turns to the next mod. */
    void begin(Format.Reading reading, List<Statement.Declaration> declarations) {
        // One that draws is no value, so only the scripts know of it.
        drawing.values().removeIf(draws -> !draws);
        Map<String, Type> drawn = new HashMap<>(made);
        drawn.keySet().retainAll(drawing.keySet());
        Stream.of(supplied, declared, implied, drawing).forEach(Map::clear);
        Stream.of(holdingEntries, fresh, assigned).forEach(Set::clear);
        Stream.of("values", "options")
                .forEach(kind -> reading.entries(kind).keySet().forEach(name -> supplied.put(name, Type.foreign())));
        reading.entries("stats").forEach(this::supply);
        drawn.forEach(supplied::putIfAbsent);
        made.keySet().retainAll(supplied.keySet());
        smart.keySet().retainAll(supplied.keySet());
        declarations.forEach(declaration -> Slip.reporting(() -> declare(declaration)));
    }

    private void supply(String name, Object stat) {
        Map<?, ?> fields = stat instanceof Map<?, ?> map ? map : Map.of();
        Object start = fields.get("start");
        supplied.put(name, fields.containsKey("of") ? Type.STRING : start == null ? Type.NUMBER : Type.of(start));
        if (fields.containsKey("of")) {
            holdingEntries.add(name);
        }
    }

    private void declare(Statement.Declaration declaration) {
        String name = declaration.variable().name();
        At at = declaration.variable().at();
        Statement.Declaration twin = declared.putIfAbsent(name, declaration);
        if (twin != null) {
            throw at.slip(
                    "this is already declared in " + twin.at().script().path() + ". To change it, write <<set ...>>");
        }
        boolean computed =
                !(declaration.value() instanceof Expression.Literal || declaration.value() instanceof Expression.Case);
        if (computed && supplied.containsKey(name) && !smart.containsKey(name)) {
            throw at.slip("there is already a stat or a value of this name, so it cannot be a smart variable");
        } else if (!computed && smart.containsKey(name)) {
            throw at.slip("an earlier mod has a smart variable of this name, so it cannot be a plain one");
        } else if (computed) {
            smart.put(name, declaration);
        }
        if (computed || !supplied.containsKey(name)) {
            made.put(name, Type.unknown());
            fresh.add(name);
        } else if (declaration.value() instanceof Expression.Case && !made.containsKey(name)) {
            made.put(name, Type.unknown());
        }
    }

    Type type(Expression.Variable variable) {
        String name = variable.name();
        Type known = made.getOrDefault(name, supplied.get(name));
        if (known != null) {
            return known;
        } else if (name.contains(".")) {
            return Type.foreign();
        }
        implied.put(name, variable);
        fresh.add(name);
        return made.computeIfAbsent(name, unused -> Type.unknown());
    }

    void assign(Expression.Variable variable) {
        if (smart.containsKey(variable.name())) {
            throw variable.at().slip("this is a smart variable, which is worked out and cannot be set");
        }
        assigned.add(variable.name());
    }

    boolean holdsEntry(String name) {
        return holdingEntries.contains(name);
    }

    Collection<Statement.Declaration> declarations() {
        return declared.values();
    }

    /** The expression of a smart variable that draws a random number. A value cannot, so it is written out at each use. */
    @Nullable
    Expression inPlace(String name) {
        return smart.containsKey(name) && draws(name, new ArrayList<>())
                ? smart.get(name).value()
                : null;
    }

    private boolean draws(String name, List<String> path) {
        Statement.Declaration declaration = smart.get(name);
        if (declaration == null || drawing.containsKey(name)) {
            return drawing.getOrDefault(name, false);
        } else if (path.contains(name) || path.size() > DEPTH) {
            path.forEach(each -> drawing.put(each, false));
            throw declaration
                    .variable()
                    .at()
                    .slip(
                            path.contains(name)
                                    ? "smart variables depend on each other in a cycle: "
                                            + String.join(" -> ", path.subList(path.indexOf(name), path.size()))
                                            + " -> " + name
                                    : "smart variables are nested more than " + DEPTH
                                            + " deep here, which is the limit");
        }
        path.add(name);
        boolean draws = false;
        for (Expression part : declaration.value().parts().toList()) {
            draws |= Builtin.draws(part) || (part instanceof Expression.Variable other && draws(other.name(), path));
        }
        path.remove(path.size() - 1);
        drawing.put(name, draws);
        return draws;
    }

    /** Reports what is wrong with the variables that nothing declares, once all their uses are known. */
    void checkImplied(Hints hints) {
        // This mod's come first, so that a cycle is put down to it.
        Stream.concat(declared.keySet().stream(), smart.keySet().stream())
                .forEach(name -> Slip.reporting(() -> draws(name, new ArrayList<>())));
        List<String> ofContent = supplied.keySet().stream()
                .filter(name -> !made.containsKey(name))
                .toList();
        List<String> ofScripts = made.keySet().stream()
                .filter(name -> !implied.containsKey(name) || assigned.contains(name))
                .toList();
        implied.forEach((name, use) -> {
            String meant = hints.meant(name, ofContent);
            Type type = requireNonNull(made.get(name));
            if (!meant.isEmpty()) {
                use.at()
                        .error("no stat or value is named \"" + name + "\"." + meant
                                + " To make a new one, <<declare>> it");
            } else if (!type.isKnown()) {
                use.at()
                        .error("nothing tells whether this is a number, a string or a bool."
                                + hints.meant(
                                        name,
                                        ofScripts.stream()
                                                .filter(other -> !other.equals(name))
                                                .toList()) + " Declare it, as in <<declare "
                                + use.at().text() + " = 0>>");
            } else if (!assigned.contains(name)) {
                use.at().warn("nothing declares or sets " + use.at().text() + "." + hints.meant(name, ofScripts));
            } else {
                hints.nearest(name, declared.keySet())
                        .ifPresent(other -> use.at()
                                .warn("nothing declares " + use.at().text() + ". Did you mean \"" + other + "\"?"));
            }
        });
    }

    /** Visits what this mod's scripts make, each with its declaration if it has one. */
    void visitNew(Visitor visitor) {
        for (String name : fresh) {
            Statement.Declaration declaration = declared.get(name);
            Expression.Variable variable =
                    declaration != null ? declaration.variable() : requireNonNull(implied.get(name));
            visitor.visit(
                    variable,
                    requireNonNull(made.get(name)),
                    declaration == null ? null : declaration.value(),
                    smart.containsKey(name));
        }
    }

    interface Visitor {
        void visit(Expression.Variable variable, Type type, @Nullable Expression value, boolean smart);
    }
}
