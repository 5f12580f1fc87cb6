package dev.wayfare.core.content;

import dev.wayfare.api.Condition;
import dev.wayfare.api.Data;
import dev.wayfare.api.WorldView;
import dev.wayfare.core.formula.Clause;
import dev.wayfare.core.formula.Code;
import dev.wayfare.core.formula.Compiler;
import dev.wayfare.core.formula.Logic;
import dev.wayfare.core.formula.Parser;
import dev.wayfare.core.formula.Reads;
import dev.wayfare.core.formula.Scope;
import dev.wayfare.core.formula.Symbols;
import dev.wayfare.core.formula.Syntax;
import dev.wayfare.core.json.Node;
import dev.wayfare.core.world.World;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Condition} field. */
public final class LinkedCondition extends Memo implements Condition {
    private Clause[] clauses = {};

    private Node node;

    /** How its clauses are written, if they are not those of one formula. */
    private @Nullable List<String> joined;

    LinkedCondition(Node node) {
        this.node = node;
    }

    void link(Syntax syntax, Scope scope, Symbols names, Memos memos) {
        Reads reads = new Reads();
        Compiler compiler = new Compiler(names, scope, node.at(), reads);
        clauses = Clause.split(syntax).stream()
                .map(clause -> Clause.compile(clause, compiler))
                .toArray(Clause[]::new);
        memos.link(
                this,
                syntax instanceof Syntax.Literal literal
                        ? Code.ofConstant(literal.value())
                        : Code.ofFlag(all(clauses()), logic()),
                reads);
    }

    private @Nullable Logic logic() {
        Logic all = clauses[0].logic();
        for (int i = 1; i < clauses.length; i++) {
            all = Logic.pair(true, all, clauses[i].logic());
        }
        return all;
    }

    /** One that always holds. */
    static LinkedCondition always(Node place) {
        LinkedCondition always = new LinkedCondition(place);
        always.isConstant = true;
        always.constant = 1;
        return always;
    }

    /** Makes this another condition, with further clauses by how they are written. */
    void join(LinkedCondition first, Map<String, Code.Test> more, Memos memos) {
        node = first.node;
        joined = Stream.concat(isTrue(first) ? Stream.empty() : first.texts().stream(), more.keySet().stream())
                .toList();
        first.neverKeep();
        clauses = Stream.concat(
                        isTrue(first) ? Stream.empty() : first.clauses().stream(),
                        more.values().stream().map(test -> new Clause(test, null)))
                .toArray(Clause[]::new);
        Code code = first.isConstant && first.constant == 0 ? Code.ofConstant(false) : Code.ofFlag(all(clauses()));
        memos.keeping(false, () -> memos.link(this, code, new Reads()));
    }

    /** The parts of it that {@code &&} joins. */
    public List<Clause> clauses() {
        return List.of(clauses);
    }

    static boolean isTrue(Condition condition) {
        return condition instanceof LinkedCondition linked && linked.isConstant && linked.constant == 1;
    }

    static Code.Test all(List<Clause> clauses) {
        Code.Test[] tests = clauses.stream().map(Clause::test).toArray(Code.Test[]::new);
        return tests.length == 1
                ? tests[0]
                : (world, given) -> {
                    for (Code.Test test : tests) {
                        if (!test.of(world, given)) {
                            return false;
                        }
                    }
                    return true;
                };
    }

    /** Whether that mod wrote it, as plain {@code false}. */
    boolean isNeverTrueFor(String mod) {
        return isConstant && constant == 0 && node.at().mod().equals(mod);
    }

    /** Each clause as it is written. */
    public List<String> texts() {
        if (joined != null) {
            return joined;
        }
        if (!(node.value() instanceof String source)) {
            return List.of(String.valueOf(node.value()));
        }
        return Clause.split(Parser.formula(node)).stream()
                .map(clause -> source.substring(clause.start(), clause.end()))
                .map(LinkedCondition::balanced)
                .toList();
    }

    /** A part's span leaves out the brackets that it starts with. */
    private static String balanced(String text) {
        int unopened = text.chars().map(c -> c == ')' ? 1 : c == '(' ? -1 : 0).sum();
        return "(".repeat(Math.max(0, unopened)) + text;
    }

    @Override
    public boolean holds(WorldView view, Data given) {
        World world = (World) view;
        if (world.probe != null && world.probe.condition().equals(this)) {
            world.probe.asked(world, given);
        }
        return asked(world, given) != 0;
    }
}
