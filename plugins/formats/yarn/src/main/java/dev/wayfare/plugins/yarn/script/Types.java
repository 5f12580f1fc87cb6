package dev.wayfare.plugins.yarn.script;

import dev.wayfare.api.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Infers and checks the types in scripts. What the engine supplies it leaves to the engine's own checks. */
final class Types {
    final Variables variables = new Variables();

    private final Enums enums = new Enums();
    private final IdentityHashMap<Expression, Type> types = new IdentityHashMap<>();
    private final Map<String, Type> results = new HashMap<>();

    /** What can only be told once all other uses are known. */
    private final List<Runnable> postponed = new ArrayList<>();

    private final List<Expression.Binary> sums = new ArrayList<>();

    /** Checks one mod's nodes. */
    void check(Format.Reading reading, List<Node> nodes, Titles titles, Scopes scopes, Hints hints) {
        enums.declare(nodes.stream()
                .flatMap(node -> node.all(Statement.Enumeration.class).stream())
                .toList());
        variables.begin(
                reading,
                nodes.stream()
                        .flatMap(node -> node.all(Statement.Declaration.class).stream())
                        .toList());
        Checker global = new Checker(Set.of(), titles, hints);
        variables.declarations().forEach(declaration -> Slip.reporting(() -> global.declaration(declaration)));
        for (Node node : nodes) {
            Checker checker = new Checker(scopes.of(node).roles(), titles, hints);
            node.whens.forEach(when -> Slip.reporting(() -> checker.guard(when)));
            Statement.walk(node.body, statement -> Slip.reporting(() -> checker.statement(statement)));
        }
        postponed.forEach(Slip::reporting);
        sums.stream()
                .filter(sum -> of(sum).isKnown() && !of(sum).is(Type.NUMBER) && !of(sum).is(Type.STRING))
                .forEach(sum -> sum.at().error("+ adds numbers or joins strings, and this is " + of(sum)));
        Stream.of(postponed, sums).forEach(List::clear);
    }

    Type of(Expression expression) {
        return expression instanceof Expression.Literal literal
                ? Type.of(literal.value())
                : types.getOrDefault(expression, Type.unknown());
    }

    /** The value of a literal or of an enum's case, or null for anything else. */
    @Nullable
    Object constant(Expression expression) {
        return expression instanceof Expression.Literal literal
                ? literal.value()
                : expression instanceof Expression.Case named
                        ? of(named).found().cases.get(named.name().text())
                        : null;
    }

    /** Checks what is written where some roles are in scope. */
    private final class Checker {
        private final Set<String> roles;
        private final Titles titles;
        private final Hints hints;

        Checker(Set<String> roles, Titles titles, Hints hints) {
            this.roles = roles;
            this.titles = titles;
            this.hints = hints;
        }

        void declaration(Statement.Declaration declaration) {
            Type type = infer(declaration.variable());
            if (declaration.type() != null
                    && !enums.named(declaration.type(), hints).fits(type)) {
                throw declaration.type().slip("the stat of this name holds " + type);
            }
            expect(type, declaration.value());
        }

        void statement(Statement statement) {
            if (statement instanceof Statement.Line line) {
                line.inlays().forEach(inlay -> infer(inlay.expression()));
                guard(line.guard());
            } else if (statement instanceof Statement.Command command) {
                command.inlays().forEach(inlay -> infer(inlay.expression()));
            } else if (statement instanceof Statement.Branches all) {
                all.branches().forEach(branch -> guard(branch.guard()));
            } else if (statement instanceof Statement.Assignment assignment) {
                variables.assign(assignment.variable());
                expect(
                        infer(assignment.variable()),
                        assignment.operator().isEmpty()
                                ? assignment.value()
                                : new Expression.Binary(
                                        assignment.operator(),
                                        assignment.variable(),
                                        assignment.value(),
                                        assignment.at()));
            } else if (statement instanceof Statement.Jump jump) {
                expect(Type.STRING, jump.node());
            } else if (statement instanceof Statement.Invocation invocation) {
                infer(invocation.call());
            }
        }

        void guard(Statement.Guard guard) {
            if (guard.test() != null) {
                expect(Type.BOOL, guard.test());
            }
        }

        private Type expect(Type wanted, Expression expression) {
            Type given = infer(expression);
            if (!given.fits(wanted)) {
                throw expression
                        .at()
                        .slip("expected " + wanted + " here, but this is " + given
                                + (wanted.is(Type.BOOL) && given.is(Type.NUMBER) ? ". Compare it, as in: $x > 0" : ""));
            }
            return wanted;
        }

        private Type infer(Expression expression) {
            if (expression instanceof Expression.Literal literal) {
                return Type.of(literal.value());
            }
            Type type = expression instanceof Expression.Variable variable
                    ? (roles.contains(variable.name()) ? Type.STRING : variables.type(variable))
                    : expression instanceof Expression.Unary unary
                            ? expect(unary.operator().equals("!") ? Type.BOOL : Type.NUMBER, unary.operand())
                            : expression instanceof Expression.Binary binary
                                    ? binary(binary)
                                    : expression instanceof Expression.Call call
                                            ? call(call)
                                            : expression instanceof Expression.Case named
                                                    ? enumCase(named)
                                                    : Type.foreign();
            types.put(expression, type);
            return type;
        }

        private Type binary(Expression.Binary binary) {
            return switch (binary.operator()) {
                case "&&", "||", "^" -> expect(expect(Type.BOOL, binary.left()), binary.right());
                case "-", "*", "/", "%" -> expect(expect(Type.NUMBER, binary.left()), binary.right());
                case "+" -> {
                    sums.add(binary);
                    yield expect(infer(binary.left()), binary.right());
                }
                case "==", "!=" -> {
                    Type left = infer(binary.left());
                    Type right = infer(binary.right());
                    if (!right.fits(left) && !left.fits(right)) {
                        throw binary.at().slip("this compares " + left + " with " + right);
                    }
                    yield Type.BOOL;
                }
                default -> {
                    expect(expect(Type.NUMBER, binary.left()), binary.right());
                    yield Type.BOOL;
                }
            };
        }

        private Type call(Expression.Call call) {
            String name = call.name().text();
            Builtin builtin = Builtin.ALL.get(name);
            if (builtin == null) {
                call.arguments().forEach(this::infer);
                return Builtin.NUMERIC.contains(name)
                        ? Type.NUMBER
                        : results.computeIfAbsent(name, unused -> Type.foreign());
            }
            int wanted = builtin.parameters().length();
            if (call.arguments().size() != wanted) {
                throw call.at()
                        .slip(name + "() takes " + wanted + (wanted == 1 ? " argument" : " arguments") + ", but has "
                                + call.arguments().size());
            }
            for (int i = 0; i < wanted; i++) {
                char parameter = builtin.parameters().charAt(i);
                expect(
                        parameter == 'n' ? Type.NUMBER : parameter == 's' ? Type.STRING : Type.unknown(),
                        call.arguments().get(i));
            }
            if (builtin.parameters().equals("s") && call.arguments().get(0) instanceof Expression.Literal title) {
                titles.warnUnlessKnown(title, hints);
            }
            return builtin.result();
        }

        private Type enumCase(Expression.Case named) {
            String name = named.name().text();
            List<Type> having = enums.having(name);
            Type type = named.type() != null
                    ? enums.named(named.type(), hints)
                    : having.size() == 1 ? having.get(0) : Type.unknown();
            postponed.add(() -> {
                if (!type.isKnown() && having.size() > 1) {
                    throw named.at().slip("several enums have this case. Write the enum's name before the dot");
                } else if (!type.found().cases.containsKey(name)) {
                    throw named.name()
                            .slip((type.found().cases.isEmpty()
                                            ? "no enum that fits here has a case "
                                            : "this enum has no case ")
                                    + named.name().quoted() + "."
                                    + hints.meant(name, type.found().cases.keySet()));
                }
            });
            return type;
        }
    }
}
