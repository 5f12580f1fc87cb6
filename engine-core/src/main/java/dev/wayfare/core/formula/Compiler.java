package dev.wayfare.core.formula;

import static java.util.Objects.requireNonNull;

import dev.wayfare.core.json.Cause;
import dev.wayfare.core.json.Mistake;
import dev.wayfare.core.json.Spelling;
import dev.wayfare.core.json.Spot;
import dev.wayfare.core.world.StatSlot;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the names and types of one parsed formula, and turns it into closures. It throws a {@link Mistake}. */
public final class Compiler {
    final Symbols symbols;
    final Scope scope;
    final Reads reads;

    /** Whether the formula is part of an effect, and so may roll. */
    private final boolean rolls;

    private final Spot spot;

    /** The names in scope that the formula itself gives a value, as a range does. */
    private Set<String> bound = Set.of();

    /** A compiler for the formula written at a spot. */
    public Compiler(Symbols symbols, Scope scope, Spot spot, Reads reads) {
        this(symbols, scope, spot, reads, false);
    }

    Compiler(Symbols symbols, Scope scope, Spot spot, Reads reads, boolean rolls) {
        this.symbols = symbols;
        this.scope = scope;
        this.spot = spot;
        this.reads = reads;
        this.rolls = rolls;
    }

    /** One that knows a further name. */
    public Compiler with(String name, Type type) {
        Compiler inner = new Compiler(symbols, scope.with(name, type), spot, reads, rolls);
        inner.bound = new HashSet<>(bound);
        inner.bound.add(name);
        return inner;
    }

    void requireEffect(String function, Spot use) {
        if (!rolls) {
            throw use.mistake("only an effect may call " + function
                    + "(), since looking must change nothing. Use it in a \"do\", or give a \"chance\"");
        }
    }

    /** Compiles a formula that must have this type. A flag passes for a number, and an entry and an id for each other. */
    public Code expect(Type wanted, Syntax syntax) {
        return check(wanted, compile(syntax), syntax);
    }

    /** Checks the type of a part that is already compiled. */
    public Code check(Type wanted, Code code, Syntax syntax) {
        if (wanted.isEntry() && code.type() == Type.ID) {
            if (code.constant() instanceof String id && !id.equals(Entities.NONE)) {
                requireNonNull(wanted.of).place(id, at(syntax));
            }
            return code.as(wanted);
        } else if (wanted == Type.ID && code.type().isEntry()) {
            return code.as(wanted);
        } else if (code.type() != wanted && !(wanted == Type.NUMBER && code.type() == Type.FLAG)) {
            String tip = wanted == Type.FLAG && code.type() == Type.NUMBER ? ". Compare it, as in: x > 0" : "";
            throw at(syntax).mistake("expected " + wanted + " here, but this is " + code.type() + tip);
        }
        return code;
    }

    /** Compiles a formula of any type. */
    public Code compile(Syntax syntax) {
        if (syntax instanceof Syntax.Literal literal) {
            return Code.ofConstant(literal.value());
        } else if (syntax instanceof Syntax.Name name) {
            return name(name);
        } else if (syntax instanceof Syntax.Unary unary) {
            return unary(unary);
        } else if (syntax instanceof Syntax.Binary binary) {
            return binaries(binary);
        } else if (syntax instanceof Syntax.Ternary ternary) {
            return ternary(ternary);
        } else if (syntax instanceof Syntax.Member member) {
            Members members = new Members(this);
            return members.read(members.access(member));
        } else if (syntax instanceof Syntax.Index index) {
            return new Members(this).index(index);
        } else if (syntax instanceof Syntax.Aggregate aggregate) {
            return Aggregates.compile(aggregate, this);
        } else if (syntax instanceof Syntax.Call call) {
            return new Calls(this).function(call);
        }
        throw at(syntax).mistake("this cannot stand here");
    }

    /** Compiles what a text shows. Of an entry that is its {@code name}, if it has one. */
    public Code shown(Syntax syntax) {
        Code code = compile(syntax);
        return code.type().isEntry() ? member(syntax, "name").orElse(code) : code.finite(at(syntax));
    }

    /** Compiles a field of an entry, if it has one of that name. */
    public Optional<Code> member(Syntax entry, String name) {
        Entities of = compile(entry).type().of;
        return of == null || !of.columns.containsKey(name)
                ? Optional.empty()
                : Optional.of(compile(new Syntax.Member(
                        entry, new Syntax.Name(name, entry.start(), entry.end()), entry.start(), entry.end())));
    }

    /** Where a part is written. */
    public Spot at(Syntax syntax) {
        return spot.inString(syntax.start(), syntax.end() - syntax.start());
    }

    /** The type of a local or a stat, or null if there is none of that name. */
    @Nullable
    Type typeOf(String path) {
        Type local = scope.peek(path);
        StatSlot stat = symbols.rules().stats.get(path);
        return local != null || stat == null ? local : symbols.typeOf(stat);
    }

    private Code name(Syntax.Name name) {
        String path = name.path();
        if (typeOf(path) == Type.UNKNOWN) {
            throw at(name).mistake("this has a mistake").lacking(Cause.Kind.BROKEN_VALUE, path, List.of());
        }
        Type given = scope.use(path);
        symbols.read(spot, given == null ? path : "");
        if (given != null) {
            if (!bound.contains(path)) {
                reads.other();
            }
            String[] steps = path.split("\\.", -1);
            Spot use = at(name);
            return Code.of(given, (w, g) -> {
                Object found = Scope.find(g, steps);
                if (found == null) {
                    throw use.mistake(Spelling.quote(path) + " has no value at this moment");
                }
                return found;
            });
        }
        StatSlot stat = symbols.rules().stats.get(path);
        if (stat != null) {
            reads.stat(stat.index());
            return Code.ofStat(stat, symbols.typeOf(stat));
        }
        Code value = symbols.value(path, scope, at(name), reads);
        if (value != null) {
            return value;
        }
        Syntax steps = new Members(this).spellOut(name);
        if (!(steps instanceof Syntax.Name)) {
            return compile(steps);
        }
        Set<String> inScope = scope.visible().keySet();
        if (path.contains(".")) {
            String tail = path.substring(path.indexOf('.'));
            throw Mistake.unknown(
                    at(name),
                    Cause.Kind.NO_NAME,
                    "field in scope here",
                    path,
                    () -> Stream.concat(
                                    inScope.stream(),
                                    Stream.concat(
                                                    inScope.stream()
                                                            .filter(local -> requireNonNull(scope.peek(local))
                                                                    .isEntry()),
                                                    symbols.collections().keySet().stream())
                                            .map(head -> head + tail))
                            .toList());
        }
        throw Mistake.unknown(
                at(name),
                Cause.Kind.NO_STAT,
                "stat or value",
                path,
                () -> Stream.concat(inScope.stream(), symbols.names().stream()).toList());
    }

    private Code unary(Syntax.Unary unary) {
        if (unary.operator().equals("!")) {
            Code flag = expect(Type.FLAG, unary.operand());
            Code.Test operand = flag.test();
            return Code.ofFlag((w, g) -> !operand.of(w, g), Logic.not(flag.logic()));
        }
        Code operand = expect(Type.NUMBER, unary.operand());
        return Operators.arithmetic(unary.operator(), Code.ofConstant(0.0), operand, spot);
    }

    /** Walks a long run such as a + b + c from its left end, so that its length costs no stack. */
    private Code binaries(Syntax.Binary last) {
        Deque<Syntax.Binary> run = new ArrayDeque<>();
        Syntax first = last;
        while (first instanceof Syntax.Binary binary) {
            run.push(binary);
            first = binary.left();
        }
        reads.run(run.size());
        Code code = compile(first);
        for (Syntax.Binary binary : run) {
            code = binary(binary, code);
        }
        return code;
    }

    private Code binary(Syntax.Binary binary, Code left) {
        String operator = binary.operator();
        if (operator.equals("&&") || operator.equals("||")) {
            Code.Test a = check(Type.FLAG, left, binary.left()).test();
            Code right = expect(Type.FLAG, binary.right());
            Code.Test b = right.test();
            Logic logic = Logic.pair(operator.equals("&&"), left.logic(), right.logic());
            return operator.equals("&&")
                    ? Code.ofFlag((w, g) -> a.of(w, g) && b.of(w, g), logic)
                    : Code.ofFlag((w, g) -> a.of(w, g) || b.of(w, g), logic);
        }
        if (operator.equals("in")) {
            return among(binary, left);
        } else if ((left.type() == Type.ID || left.type().isEntry())
                && (operator.equals("==") || operator.equals("!="))) {
            Code.Any a = left.any();
            Code.Any b = comparable(binary.left(), left, binary.right()).any();
            boolean same = operator.equals("==");
            return Code.ofFlag((w, g) -> a.of(w, g).equals(b.of(w, g)) == same);
        }
        check(Type.NUMBER, left, binary.left());
        Code right = expect(Type.NUMBER, binary.right());
        return "+-*/%".contains(operator)
                ? Operators.arithmetic(operator, left, right, "/%".contains(operator) ? at(binary) : spot)
                : Operators.comparison(operator, left, right);
    }

    /** Compiles what an id, a word or an entry is compared with. */
    private Code comparable(Syntax first, Code left, Syntax second) {
        Code right = compile(second);
        if (right.type().isEntry()) {
            check(right.type(), left, first);
        } else if (first instanceof Syntax.Name name
                && left.slot() >= 0
                && left.type() == Type.ID
                && right.constant() instanceof String word) {
            Optional.ofNullable(symbols.rules().stats.get(name.path()))
                    .ifPresent(stat -> checkAllowed(stat, word, second));
        }
        return check(left.type(), right, second);
    }

    private Code among(Syntax.Binary binary, Code left) {
        if (!(binary.right() instanceof Syntax.Items listed)) {
            Code list = Range.source(binary.right(), this);
            Code.Any entry = check(requireNonNull(list.type().of).entry, left, binary.left())
                    .any();
            return Code.ofFlag((w, g) -> Collections.binarySearch(
                            (List<?>) list.any().of(w, g), entry.of(w, g), Comparator.comparing(Object::toString))
                    >= 0);
        }
        reads.run(listed.items().size());
        boolean numeric = left.type().isNumeric();
        Code subject = numeric ? left : check(Type.ID, left, binary.left());
        List<Code> items = listed.items().stream()
                .map(item -> numeric ? expect(Type.NUMBER, item) : comparable(binary.left(), left, item))
                .toList();
        return Code.ofFlag((w, g) -> {
            Object sought = numeric
                    ? (Object) (subject.number().of(w, g) + 0.0)
                    : subject.any().of(w, g);
            return items.stream()
                    .anyMatch(item -> sought.equals(
                            numeric
                                    ? (Object) (item.number().of(w, g) + 0.0)
                                    : item.any().of(w, g)));
        });
    }

    private Code ternary(Syntax.Ternary ternary) {
        Code.Test test = expect(Type.FLAG, ternary.test()).test();
        Code then = compile(ternary.then());
        Type type = then.type() == Type.FLAG ? Type.NUMBER : then.type();
        Code otherwise = expect(type, ternary.otherwise());
        if (then.type() == otherwise.type() && then.type() != Type.NUMBER) {
            return Code.of(
                    then.type(),
                    (w, g) -> (test.of(w, g) ? then : otherwise).any().of(w, g));
        }
        Code.Num a = then.number();
        Code.Num b = otherwise.number();
        return Code.ofNumber((w, g) -> test.of(w, g) ? a.of(w, g) : b.of(w, g));
    }

    private void checkAllowed(StatSlot stat, String word, Syntax written) {
        Set<String> allowed = requireNonNull(stat.wording).allowed();
        if (allowed != null && !allowed.contains(word)) {
            throw Mistake.unknown(at(written), Cause.Kind.NO_NAME, "choice of " + stat.name(), word, allowed);
        }
    }
}
